"""The definitions that get a vector, each with the words that may be offered for it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from scripts.lexicon.linking import labels_of
from scripts.lexicon.own_lists import own_senses
from scripts.lexicon.wiktionary import wiktionary_senses
from scripts.wordnet_table import open_reader, pos_of, spelling, synsets_of
from thesaurus_gui.engine.neural.place import Place
from thesaurus_gui.engine.reference.english import english_reference
from thesaurus_gui.engine.reference.lexicon_table import Label
from thesaurus_gui.engine.reference.wordnet import wordnet
from thesaurus_gui.engine.reference.wordnet_table import Mark

DEFINITION_WORDS, NAMING_WORDS = 28, 4
# A word gets one more of Wiktionary's senses for each of these counts that it reaches.
COUNTS_FOR_SENSES = (0, 25, 300, 2_000, 10_000, 10_000)
FEWEST_NAME_USES = 100  # "Monday" and "Buddhism" have more, and "Canis" has fewer.
LIVING_THINGS = (5, 20)  # WordNet's fields of animals and plants.
_TAXON = re.compile(r"\b(genus|(sub|super)?(family|order|class)|phylum|division)\b")
# Slang for these is mostly a slur or an obscenity, though Wiktionary may not say so.
_SENSITIVE = re.compile(
    r"homosexual|lesbian|\bgay\b|effeminate|transgender|\bJew|promiscuous|prostitute"
    r"|\b(black|white|Asian|disabled) (person|people|man|woman)"
    r"|penis|vagina|vulva|genital|testicle|masturbat|copulat|intercourse|\bsex\b",
    re.IGNORECASE,
)


class Naming(NamedTuple):
    word: str
    share: float  # How much of the word's use is in this sense.


class Meaning(NamedTuple):
    text: Place
    pos: str
    sense: int  # Its number among all English senses, or -1.
    namings: list[Naming]
    is_wordnets: bool = False


def _text(words: list[str], definition: str) -> Place:
    return Place("", ", ".join(words[:NAMING_WORDS]), f": {definition}").within(DEFINITION_WORDS)


class Meanings:
    """`counts` are those of General English, by "lemma/pos"."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = counts

    def all(self, wiktionary: Path) -> list[Meaning]:
        kept = []
        for meaning in (*self._of_wordnet(), *self._of_wiktionary(wiktionary), *self._ours()):
            namings = [each for each in meaning.namings if self._is_fit(each.word, meaning.pos)]
            kept += [meaning._replace(namings=namings)] if namings else []
        return kept

    def _is_fit(self, word: str, pos: str) -> bool:
        lemma = word.lower()
        is_rare_name = word != lemma and self._counts.get(f"{lemma}/{pos}", 0) < FEWEST_NAME_USES
        is_abbreviation = len(word) < 2 or re.search(r"[\d./]", word)
        return not (is_rare_name or is_abbreviation or english_reference().is_offensive(lemma, pos))

    def _of_wordnet(self) -> Iterator[Meaning]:
        table = wordnet().table
        for at, synset in enumerate(synsets_of(open_reader())):
            words = [*map(spelling, synset.lemmas())]
            is_taxon = any(" " in word and _TAXON.search(word) for word in words)
            if is_taxon and table.fields[at] in LIVING_THINGS:
                continue
            namings = [
                Naming(table.spelling(sense), table.shares[sense])
                for sense in table.members[at]
                if not table.marks[sense] & Mark.OFFENSIVE
                and not (table.marks[sense] & Mark.COARSE and table.numbers[sense] > 1)
            ]
            yield Meaning(_text(words, synset.definition()), pos_of(synset), at, namings, True)

    def _of_wiktionary(self, folder: Path) -> Iterator[Meaning]:
        """Only for the words that the reference has. Most others are known to nobody."""

        def is_wanted(word: str, pos: str) -> bool:
            is_known = english_reference().standing(word, pos).senses
            return bool(len(word) > 1 and word.islower() and is_known)

        table = english_reference().table
        for sense in wiktionary_senses(folder, is_wanted):
            [word], pos, rank = sense.words, sense.pos, sense.rank
            count, labels = self._counts.get(f"{word}/{pos}", 0), labels_of(sense.labels[word])
            same = (at for at in table.entries_of(word, pos) if table.ranks[at] == rank)
            number = next((table.sense_of[at] for at in same), -1)
            is_minor = rank > sum(count >= each for each in COUNTS_FOR_SENSES) or (
                rank > 1 and (number < 0 or labels & (Label.TECHNICAL | Label.DATED))
            )
            is_crude = labels & (Label.OFFENSIVE | Label.DEROGATORY) or (
                labels & (Label.INFORMAL | Label.DATED) and _SENSITIVE.search(sense.definition)
            )
            if not (is_minor or is_crude):
                text = _text([word], sense.definition)
                yield Meaning(text, pos, number, [Naming(word, rank**-2)])

    def _ours(self) -> Iterator[Meaning]:
        table = english_reference().table
        for sense in own_senses():
            for word in sense.words:
                entries = table.entries_of(word.lower(), sense.pos)
                entry = next(at for at in entries if table.definitions.get(at) == sense.definition)
                text = _text([word], sense.definition)
                yield Meaning(text, sense.pos, table.sense_of[entry], [Naming(word, 1)])
