import pytest

from tests.helpers import answers, counts_of, row, seal
from thesaurus_gui import Thesaurus, ThesaurusError, UnknownWord
from thesaurus_gui.engine.language.phrasal_verbs import phrasal_verbs

PLANS = """The soldier gave up the plan. The king gave the old plan up. She has given it up.
The soldier abandoned the plan. The king abandoned it. The king called off the plan.
The soldier looked after the plan. The king gave a speech. The queen has abandoned the plan."""


def verbs_of(thesaurus):
    return {key[:-2]: n for key, n in counts_of(thesaurus).items() if key.endswith("/v")}


def test_phrasal_verbs_whole_and_split(build):
    sentences = {
        "The plane took off.": "take off",
        "He picked the heavy box up.": "pick up",
        "She put on her coat.": "put on",
        "She turned it on.": "turn on",
        "They came straight back.": "come back",
        "He threw his father's letter away.": "throw away",
        "The nurse looks after the child.": "look after",
        "The show must go on.": "go on",
        "We cannot put up with the noise.": "put up with",
        "We ran out of milk.": "run out of",
        "The firm was wound up.": "wind up",
        "They did away with it.": "do away with",
    }
    thesaurus = build(" ".join(sentences))
    assert verbs_of(thesaurus) == dict.fromkeys(sentences.values(), 1)
    assert not {"back/r", "away/r"} & counts_of(thesaurus).keys()


def test_a_verb_with_a_preposition_stays_single(build):
    text = """They live in Rome. It is the house they live in. We go to school. We went on a trip.
    She put the cup on the table. It was put on the shelf. He fell off the horse. He ran out of the
    room. It was taken after the war. He turned his back. It depends on luck. Look at the sky.
    They pay up to 50 pounds. They called in the evening."""
    assert not [verb for verb in verbs_of(build(text)) if " " in verb]


def test_the_list_has_only_known_particles():
    assert len(phrasal_verbs()) > 1000
    assert all(verb.isalpha() and verb.islower() for verb, _ in phrasal_verbs())
    assert not {"to", "at", "of", "from"} & {particle for _, particle in phrasal_verbs()}


def test_any_inflection_is_looked_up(build):
    thesaurus = build(PLANS)
    for typed in ("give up", "Gave up", "giving up", "gives it up", "give something up/v"):
        assert (thesaurus.word(typed).key, thesaurus.word(typed).count) == ("give up/v", 3)
    assert thesaurus.word("gave").count == 1
    with pytest.raises(UnknownWord, match=r"'take off' is not in this thesaurus\."):
        thesaurus.word("take off")


def test_relations_and_examples_belong_to_the_whole_verb(build):
    thesaurus = build(PLANS)
    assert row(thesaurus, "give up", "grammar") == {
        ("has-object", "plan"): 2,
        ("has-subject", "soldier"): 1,
        ("has-subject", "king"): 1,
    }
    assert row(thesaurus, "look after", "grammar")["has-object", "plan"] == 1
    assert row(thesaurus, "plan", "grammar")["object-of", "give up"] == 2

    def marked(*context):
        return {e.text[slice(*e.keyword)] for e in thesaurus.examples("give up", *context)}

    assert marked() == {"gave up", "gave the old plan up", "given it up"}
    assert marked("has-object", "plan") == {"gave up", "gave"}


@pytest.fixture(scope="module")
def plans(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plans")
    (folder / "plans.txt").write_text(PLANS, encoding="utf-8")
    return Thesaurus.build(folder / "plans.txt", folder / "built", min_count=1, jobs=1)


@pytest.mark.parametrize(
    ("sentence", "wanted"),
    [
        ("He [gave up] the plan.", {"He abandoned the plan.", "He called off the plan."}),
        ("He [gives] up the plan.", {"He abandons the plan.", "He looks after the plan."}),
        ("He [gave] it up.", {"He abandoned it.", "He called it off.", "He looked after it."}),
        ("He gave the plan [up].", {"He abandoned the plan.", "He called the plan off."}),
        ("He is [giving it up] now.", {"He is abandoning it now."}),
        ("She has [abandoned] it.", {"She has given it up.", "She has looked after it."}),
        ("She has [called off] the plan.", {"She has given up the plan."}),
    ],
)
def test_a_replacement_is_inflected_and_its_particle_placed(plans, sentence, wanted):
    assert wanted <= {each.sentence for each in plans.suggest(sentence, k=200).replacements}


def test_both_parts_of_a_split_verb_lead_to_it(plans):
    words = [(w.text, w.word and w.word.key) for w in plans.sentence_words("I gave it up.")]
    assert words == [("I", None), ("gave", "give up/v"), ("it", None), ("up", "give up/v")]


def test_a_term_of_the_user_comes_first(build):
    text = "He gave up hope. She gave up. We gave it up. They went on a trip. It went on."
    thesaurus = build(text, terms=["give up", "give up hope"], phrases=True)
    assert verbs_of(thesaurus) == {"give up": 2, "go": 1, "go on": 1}
    assert thesaurus.sentence_words("We went on a trip.")[1].word.key == "go/v"


def test_they_can_be_switched_off(build):
    assert verbs_of(build("He gave it up.", phrasal_verbs=False)) == {"give": 1}


def test_a_treebank_has_them_where_it_marks_a_particle(build):
    rows = ["1\tGave\tgive\tVERB\t_\t_\t0\troot", "2\tit\tit\tPRON\t_\t_\t1\tobj"]
    rows += ["3\tup\tup\tADP\t_\t_\t1\tcompound:prt"]
    assert verbs_of(build({"a.conllu": "".join(f"{r}\t_\t_\n" for r in rows)})) == {"give up": 1}


def test_an_older_thesaurus_keeps_its_words_until_it_is_refreshed(build, tmp_path):
    older = build(PLANS, rules=1)
    newer = ("rules", "phrasal_verbs", "keep")
    seal(older.path, lambda values: [*map(values["settings"].pop, newer)])
    older = Thesaurus.open(older.path)
    assert older.suggest("He [gave] it up.").word.key == "give/v"

    more = "Mr. Bright gave it up. The lamp shone."
    (tmp_path / "more.txt").write_text(more)
    added = Thesaurus.build(tmp_path / "more.txt", older.path, add=True, jobs=1)
    assert verbs_of(added)["give"] == 5
    assert answers(added) == answers(build({"a.txt": PLANS, "b.txt": more}, rules=1))
    with pytest.raises(ThesaurusError, match="rules"):
        Thesaurus.build([], older.path, add=True, rules=2, jobs=1)
    assert verbs_of(Thesaurus.build([], older.path, refresh=True, jobs=1))["give up"] == 4
