"""Assigns each type of the corpus to a unit. The lexicon is later made by sorting these units.

A type is a spelling with its tag ("cats", NNS). A unit is the word that it counts as ("cat/n").
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, count
from operator import eq

import numpy as np

from ..language.tags import NAME_TAGS
from ..settings.building import Settings
from ..store.arrays import Strings
from ..store.corpus import DOCUMENT_TYPE, MARKER_TYPES, SENTENCE_TYPE
from ..store.lexicon import DOCUMENT, SENTENCE, UNKNOWN_UNIT
from .units import UnitNamer

_MARKERS = len(MARKER_TYPES)


def type_fields(types: Strings) -> tuple[list[str], list[str], list[str]]:
    """The types' forms, their tags, and the lemmas that came with the texts, if any."""
    fields = types.data.tobytes().decode(errors="replace").replace("\n", "\t").split("\t")[1:-1]
    return fields[0::3], fields[1::3], fields[2::3]


def unit_names(
    types: Strings, type_counts: np.ndarray, settings: Settings, chosen: slice
) -> Iterator[str]:
    """The unit's name, "lemma/pos", for each of the `chosen` types.

    It needs all the types, because a doubtful tag is checked against the spelling's other uses.
    """
    forms, tags, lemmas = type_fields(types)
    counts = type_counts.tolist()
    in_lower_case = np.flatnonzero(np.fromiter(map(eq, forms, map(str.lower, forms)), bool))
    rarest_first = in_lower_case[np.argsort(type_counts[in_lower_case], kind="stable")].tolist()
    commonest = dict(zip(map(forms.__getitem__, rarest_first), rarest_first, strict=True))

    def usual_use(spelling: str) -> tuple[str, int] | None:
        found = commonest.get(spelling)
        return None if found is None else (tags[found], counts[found])

    columns = (column[chosen] for column in (forms, tags, lemmas, counts))
    return map(UnitNamer(settings, usual_use), *columns)


class Vocabulary:
    def __init__(
        self, types: Strings, type_counts: np.ndarray, names: list[str], settings: Settings
    ) -> None:
        self.forms, self.tags, lemmas = type_fields(types)
        self.has_given_lemmas = any(lemmas[_MARKERS:])
        self.type_counts = type_counts
        self.lower_forms = list(map(str.lower, self.forms))
        # Whether we analysed it as English. Our own analysis gives lemmas only to surnames.
        lemmatised = compress(self.tags[_MARKERS:], lemmas[_MARKERS:])
        self.is_english = settings.tags_english and all(tag == "NNP" for tag in lemmatised)
        self.language = settings.written_in
        self.numbers: dict[str, int] = defaultdict(count(1).__next__, {UNKNOWN_UNIT: 0})
        self.type_units = np.empty(len(names), np.int32)
        self.type_units[[SENTENCE_TYPE, DOCUMENT_TYPE]] = SENTENCE, DOCUMENT
        units = map(self.numbers.__getitem__, names[_MARKERS:])
        self.type_units[_MARKERS:] = np.fromiter(units, np.int32)
        self.is_name_type = np.fromiter(map(NAME_TAGS.__contains__, self.tags), bool, len(names))
        # Per multi-word unit, how often it is written in each way.
        self.term_spellings: dict[int, dict[str, int]] = {}

    def form_numbers(self) -> np.ndarray:
        """Per type, a number that it shares with the types of the same lower-case form."""
        numbers: dict[str, int] = defaultdict(count().__next__)
        return np.fromiter(map(numbers.__getitem__, self.lower_forms), np.int32)
