"""Assigns each type of the corpus to a unit. The lexicon is later made by sorting these units.

A type is a spelling with its tag ("cats", NNS). A unit is the word that it counts as ("cat/n").
There may be millions of both, so they are kept as `Spans`, and never as lists.
"""

from collections.abc import Sequence
from itertools import count

import numpy as np

from ..base.arrays import Strings
from ..base.numbering import Numbering, are_among
from ..base.spans import Spans
from ..language.tags import NAME_TAGS
from ..settings.building import Settings
from ..store.corpus import DOCUMENT_TYPE, MARKER_TYPES, SENTENCE_TYPE
from ..store.lexicon import DOCUMENT, SENTENCE, UNKNOWN_UNIT
from .units import UnitNamer

_MARKERS = len(MARKER_TYPES)


def type_fields(types: Strings) -> tuple[Spans, Spans, Spans]:
    """The types' forms, their tags, and the lemmas that came with the texts, if any."""
    text = types.data
    cuts = np.flatnonzero((text == ord("\t")) | (text == ord("\n")))
    fields = Spans(text, cuts[:-1] + 1, cuts[1:])
    return fields[0::3].packed(), fields[1::3].packed(), fields[2::3].packed()


def unit_names(types: Strings, type_counts: np.ndarray, settings: Settings, chosen: slice) -> Spans:
    """The unit's name, "lemma/pos", for each of the `chosen` types.

    It needs all the types, because a doubtful tag is checked against the spelling's other uses.
    """
    forms, tags, lemmas = type_fields(types)
    in_lower_case = np.flatnonzero(~forms.have_capitals)
    commonest_first = in_lower_case[np.argsort(type_counts[in_lower_case], kind="stable")[::-1]]
    attested = Numbering(forms.take(commonest_first))
    usual = commonest_first[attested.firsts]
    numbers = dict(zip(attested.distinct, count()))
    tag_numbers = Numbering(tags.take(usual))
    tag_names = tag_numbers.distinct.tolist()
    usual_tags, usual_counts = tag_numbers.numbers.data, type_counts[usual].data

    def usual_use(spelling: str) -> tuple[str, int] | None:
        at = numbers.get(spelling)
        return None if at is None else (tag_names[usual_tags[at]], usual_counts[at])

    namer = UnitNamer(settings, usual_use)
    return namer.name_all(
        forms[chosen], tags[chosen], lemmas[chosen], type_counts[chosen], attested
    )


def interleaved(shares: Sequence[Strings]) -> Spans:
    """The strings in their order, given n shares that each have every nth."""
    together = Spans.of_stored(*shares)
    order, done = np.empty(len(together), int), 0
    for number, share in enumerate(shares):
        order[number :: len(shares)] = np.arange(done, done := done + len(share))
    return together.take(order)


def lemmas_of(names: Spans) -> Spans:
    return Spans(names.text, names.starts, np.maximum(names.starts, names.ends - 2))


def pos_letters(names: Spans) -> np.ndarray:
    """The part of speech in each unit's name, as its letter's ASCII code."""
    return names.text[names.ends - 1]


class UnitNumbers:
    """The number of each unit, by its name. Asking for a new name adds it."""

    def __init__(self, of_types: Numbering) -> None:
        self._of_types = of_types
        self._asked: dict[str, int] = {}
        self._added: list[str] = []

    def names(self) -> Spans:
        return self._of_types.distinct + self._added

    def __contains__(self, name: str) -> bool:
        return name in self._asked or bool(self._of_types.find([name])[0] >= 0)

    def __getitem__(self, name: str) -> int:
        if name not in self._asked:
            if (number := int(self._of_types.find([name])[0])) < 0:
                number = len(self._of_types.distinct) + len(self._added)
                self._added.append(name)
            self._asked[name] = number
        return self._asked[name]


class Vocabulary:
    def __init__(
        self, types: Strings, type_counts: np.ndarray, names: Spans, settings: Settings
    ) -> None:
        self.forms, self.tags, lemmas = type_fields(types)
        has_lemma = lemmas.sizes[_MARKERS:] > 0
        self.has_given_lemmas = bool(has_lemma.any())
        self.type_counts = type_counts
        self.lower_forms = self.forms.lowered
        # Whether we analysed it as English. Our own analysis gives lemmas only to surnames.
        lemmatised = self.tags[_MARKERS:].take(has_lemma)
        self.is_english = settings.tags_english and bool(are_among(lemmatised, ["NNP"]).all())
        self.language = settings.written_in
        units = Numbering(Spans.of([UNKNOWN_UNIT]) + names[_MARKERS:])
        self.numbers = UnitNumbers(units)
        self.type_units = np.empty(len(names), np.int32)
        self.type_units[[SENTENCE_TYPE, DOCUMENT_TYPE]] = SENTENCE, DOCUMENT
        self.type_units[_MARKERS:] = units.numbers[1:]
        self.is_name_type = are_among(self.tags, NAME_TAGS)
        # Per multi-word unit, how often it is written in each way.
        self.term_spellings: dict[int, dict[str, int]] = {}

    def form_numbers(self) -> np.ndarray:
        """Per type, a number that it shares with the types of the same lower-case form."""
        return Numbering(self.lower_forms).numbers
