"""WordNet's synsets, in the order of our table, with their examples and their uses in SemCor."""

import re
from collections.abc import Iterator
from pathlib import Path

from scripts.wordnet_table import open_reader, pos_of, spelling, synsets_of
from thesaurus_gui.engine.neural.place import Place
from thesaurus_gui.engine.reference.wordnet_table import WordNetTable

from .senses import Sense, uses_in

MOST_USES = 25  # of one synset in SemCor
_TOKEN = re.compile(r"<(?:wf|punc)([^>]*)>([^<]*)<")
_TAGGED = re.compile(r"lemma=(\S+) wnsn=(\d+) lexsn=(\d)")
_JOINS_LEFT = re.compile(r"[.,;:!?)%]+$|''$|n't$|'(s|re|ll|ve|d|m)?$")
_POS_OF_TYPE = dict(zip("12345", "nvara", strict=True))  # As in WordNet's sense keys.


def _tagged_words(sentence: str) -> Iterator[tuple[Place, str, str, int]]:
    """Each with its lemma, its part of speech and its sense's number. Names are left out."""
    text, found, previous = "", [], "("
    for attributes, token in _TOKEN.findall(sentence):
        text += "" if previous in ("(", "``") or _JOINS_LEFT.match(token) else " "
        start, previous = len(text), token
        text += '"' if token in ("``", "''") else token.replace("_", " ")
        if (tagged := _TAGGED.search(attributes)) and " pn=" not in attributes:
            found.append((start, len(text), *tagged.groups()))
    for start, end, lemma, number, kind in found:
        yield Place.of(text, start, end), lemma.replace("_", " "), _POS_OF_TYPE[kind], int(number)


def semcor_uses(folder: Path, table: WordNetTable) -> Iterator[tuple[int, Place]]:
    """Each use with its synset."""
    for path in sorted(folder.glob("brown*/tagfiles/*"), key=lambda path: path.name[::-1]):
        for sentence in path.read_text(encoding="latin-1").split("<s snum="):
            for place, lemma, pos, number in _tagged_words(sentence):
                word = table.find(lemma, pos)
                for sense in () if word is None else table.senses[word]:
                    if table.numbers[sense] == number:
                        yield table.synset_of[sense], place


def wordnet_senses(semcor: Path, table: WordNetTable) -> list[Sense]:
    senses = []
    for synset in synsets_of(open_reader()):
        pos, words = pos_of(synset), [*map(spelling, synset.lemmas())]
        uses = [*uses_in(synset.examples(), words, pos)]
        senses.append(Sense("wordnet", pos, words, synset.definition(), uses))
    for synset, place in semcor_uses(semcor, table):
        if len(senses[synset].uses) < MOST_USES:
            senses[synset].uses.append(place)
    return senses
