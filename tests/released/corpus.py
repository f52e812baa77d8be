"""Invented texts, rich enough that every kind of result has something in it."""

import random

from thesaurus_gui import Thesaurus

# Each topic has its doers, verbs, adjectives and objects.
ANIMALS = (
    "farmer child shepherd",
    "fed chased stroked washed groomed followed trained watched",
    "tame wild happy unhappy",
    "cat dog horse goat fox wolf rabbit donkey pig cow duck lamb",
)
METALS = (
    "company miner trader",
    "mined melted sold shipped weighed polished refined stored",
    "pure impure cheap heavy",
    "copper zinc nickel iron silver gold tin steel bronze brass cobalt platinum",
)
# So many pairs that most are never seen, as the pseudo-word test needs.
THINGS = (
    "worker porter",
    "lifted moved painted carried dropped cleaned opened closed pushed pulled covered repaired "
    "counted packed marked tested",
    "old small",
    "box door window table chair basket bottle bucket ladder wagon barrel shelf lamp mirror desk "
    "bench drawer gate fence boat wheel clock kettle stove cabinet crate trunk cart pipe engine",
)


def sentences(topic, count, seed):
    draw = random.Random(seed)
    rows = ([draw.choice(words.split()) for words in topic] for _ in range(count))
    return "\n".join("The {} {} the {} {}.".format(*row) for row in rows) + "\n"


def write_inputs(folder):
    """Writes texts, gold files and a colleague's judgements, and builds two thesauri."""
    files = {
        "texts/animals.txt": sentences(ANIMALS, 200, 1) + "The child fed the tame llama.\n",
        "texts/metals.txt": sentences(METALS, 200, 2),
        "texts/things.txt": sentences(THINGS, 350, 4),
        "texts/broken.docx": "This is no Word file, so a build skips it.",
        "draft.txt": sentences(ANIMALS, 20, 3) + "The child fed the happy cat.\n" * 30,
        "ratings.csv": "word1,word2,score\ncat,dog,9\ncat,zinc,1\niron,tin,8\ngoat,tin,2\n",
        "lists.csv": "word,related\ncat,dog\ncopper,zinc\n",
    }
    (folder / "texts").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    farm = Thesaurus.build(folder / "texts", folder / "farm", min_count=2, jobs=1)
    draft = Thesaurus.build(folder / "draft.txt", folder / "draft", min_count=1, jobs=1)
    draft.judgements.add("cat", "dog", "rejected")
    draft.judgements.export(folder / "theirs.json")
    return farm, draft
