"""Ways to look inside a thesaurus, and texts that several tests share."""

import json
import random
from pathlib import Path

from thesaurus_gui.engine.analysis.analyzer import analyze
from thesaurus_gui.engine.reading import Document
from thesaurus_gui.engine.settings.building import Settings
from thesaurus_gui.engine.store.manifest import with_checksum

FIXTURES = Path(__file__).parent / "fixtures"
PLAIN = {"analyzer": "plain", "unit": "form", "language": "zz"}

KITCHEN = """\
The cook sliced the ripe tomato. The cook sliced the ripe pepper. The chef sliced a fresh onion.
The chef roasted the red pepper. The chef roasted the red tomato. A waiter carried the hot soup.
The waiter carried the hot stew. The guest ordered the soup. The guest ordered a thick stew.
The cook stirred the thick soup. The chef stirred the stew. A ripe tomato fell from the table.
"""


def user_folders(home):
    """Variables that move the user's settings and data to `home`. On Windows the cache follows."""
    names = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    return dict.fromkeys(names, str(home))


def move_user_folders(monkeypatch, home):
    for name, value in user_folders(home).items():
        monkeypatch.setenv(name, value)


def sentences_of(text, **settings):
    """Each sentence as a list of (form, tag)."""
    corpus = analyze([Document("", text)], Settings(**settings))
    sentences = []
    for token in corpus.tokens[:-1]:
        form, tag, _ = corpus.types[token].split("\t")
        if form:
            sentences[-1].append((form, tag))
        else:
            sentences.append([])
    return sentences


def row(thesaurus, word, contexts):
    """A word's counts, by relation and context."""
    model, counts = thesaurus._model, {}
    table = model.statistics(contexts).table
    for column, count in zip(*table.row(model.lookup.headword(word)), strict=True):
        context = model.describe(contexts, int(table.keys[column]))[:2]
        counts[context] = counts.get(context, 0) + count
    return counts


def counts_text(table):
    """A file for `--format counts` from {word: {context: count}}."""
    lines = [f"{w}\tnear\t{c}\t{n}" for w, cells in table.items() for c, n in cells.items()]
    return "\n".join(["word\trelation\tcontext\tcount", *lines, ""])


def invented_text(seed, sentences):
    """English-like sentences over a few hundred words."""
    pick = random.Random(seed).choice
    nouns = [
        a + b
        for a in ("sea", "sun", "ice", "hill", "road", "moon")
        for b in KITCHEN.lower().split()
        if b.isalpha()
    ]
    verbs = ["moved", "carried", "lifted", "watched", "painted", "followed", "opened"]
    adjectives = ["old", "red", "small", "heavy", "quiet", "bright"]
    return "\n".join(
        f"The {pick(adjectives)} {pick(nouns)} {pick(verbs)} a {pick(nouns)} of the {pick(nouns)}."
        for _ in range(sentences)
    )


def answers(thesaurus, words=40):
    """Enough of a thesaurus to tell it from another."""
    found = thesaurus.words()
    lists = [
        thesaurus.neighbors(word, measure)
        for word in found[:words]
        for measure in ("recommended", "avg-kl")
    ]
    return found, lists, thesaurus.info().tokens


def readings(thesaurus):
    """Answers about `KITCHEN` that between them read every stored array."""
    examples = thesaurus.examples("soup")
    return [
        thesaurus.words(),
        thesaurus.word_list(),
        thesaurus.readings("tomatoes"),
        thesaurus.neighbors("soup"),
        thesaurus.neighbors("soup", contexts="combined+nearest+trigram+topic:3"),
        thesaurus.explain("soup", "stew"),
        thesaurus.sketch("soup"),
        [*examples, *map(examples.wider, range(len(examples)))],
        [*thesaurus.find('[lemma="the"] [] [pos="n"]')],
    ]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def seal(folder, edit):
    """Edits the manifest as a stranger could, with a checksum to match."""
    manifest = folder / "thesaurus.json"
    edit(values := json.loads(manifest.read_text()))
    manifest.write_text(with_checksum(values))


def counts_of(thesaurus):
    return {word.key: word.count for word in thesaurus.words()}
