"""What a query can ask of a token, worked out once for each type and kept in the cache."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, Self

import numpy as np

from ..base.kernels import kernel
from ..language.spelling import fold, lower
from ..language.tags import POS_OF_TAG
from ..model.model import Model
from ..store.arrays import OFFSET_TYPES, Stored, Strings, expect, expect_starts, starts_of
from ..store.corpus import MARKER_TYPES
from ..store.lexicon import FUNCTION
from ..store.view import CorpusView
from ..words.indexing import write_positions
from ..words.vocabulary import type_fields, unit_names

ATTRIBUTES = ("word", "lc", "lemma", "tag", "pos")
# Two more serve the engine, and are not offered in queries.
CONTENT_POS = "content-pos"  # Like pos, but empty for a stop word.
ALPHANUMERIC = "alphanumeric"  # "True" for a form that has only letters and digits.
MARKERS = len(MARKER_TYPES)  # The first types are the markers, whose attributes are all empty.
STAGE = "Indexing the tokens"
_SPELLINGS, _LEMMAS = ("word", "lc", "tag", ALPHANUMERIC), ("lemma", "pos", CONTENT_POS)


@dataclass(frozen=True, eq=False)
class Attribute(Stored):
    values: Strings  # The distinct values. Those of lc are in alphabetical order.
    numbers: np.ndarray  # For each type, an index into `values`.

    @classmethod
    def of(cls, cells: Iterable[str], order: Callable[[str], Any] | None = None) -> Self:
        known: dict[str, int] = defaultdict(count().__next__)
        numbers = np.fromiter(map(known.__getitem__, cells), np.int32)
        if not order:
            return cls(Strings.of(known), numbers)
        values = sorted(known, key=order)
        ranks = np.argsort(np.fromiter(map(known.__getitem__, values), np.int32))
        return cls(Strings.of(values), ranks.astype(np.int32)[numbers])


@dataclass(frozen=True, eq=False)
class TypeIndex(Stored):
    """Where each type occurs in the whole corpus, stop words and punctuation included."""

    starts: np.ndarray  # For each type, where its `positions` start.
    positions: np.ndarray


def is_alphanumeric(text: str) -> bool:
    """Unlike `str.isalnum`, it counts the combining marks of a script as letters."""
    if text.isascii():
        return not text or text.isalnum()
    return all(unicodedata.category(character)[0] in "LMN" for character in text)


def _alphabetical(value: str) -> str:
    """Sorts "é" with "e", and after it."""
    if value.isascii():
        return value
    letters = unicodedata.normalize("NFD", value.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)) + "\0" + value


def type_index(model: Model) -> TypeIndex:
    corpus = model.whole.corpus

    def make(folder: Path) -> None:
        model.progress(STAGE, 0)
        starts = starts_of(type_counts(corpus))
        write_positions(corpus.token_types, starts, model.memory, folder / "positions.npy")
        TypeIndex.write(folder, starts=starts)

    def load(folder: Path) -> TypeIndex:
        index = TypeIndex.load(folder)
        expect(index.positions, OFFSET_TYPES)
        expect_starts(index.starts, len(corpus.types), len(index.positions))
        return index

    return model.whole.cached("type index", make, load)


def attribute(model: Model, name: str) -> Attribute:
    """One of `ATTRIBUTES`, `CONTENT_POS` or `ALPHANUMERIC`."""
    is_spelling = name in _SPELLINGS
    owner, names = (model.whole, _SPELLINGS) if is_spelling else (model, _LEMMAS)

    def make(folder: Path) -> None:
        model.progress(STAGE, 0.3 if is_spelling else 0.6)
        made = _spellings(model.corpus) if is_spelling else _lemmas(model)
        for each, column in zip(names, made, strict=True):
            column.save(folder / each)

    def load(folder: Path) -> dict[str, Attribute]:
        loaded = {each: Attribute.load(folder / each) for each in names}
        for each in loaded.values():
            expect(each.numbers, np.int32, (len(model.corpus.types),), (0, len(each.values)))
        return loaded

    return owner.cached(names, make, load)[name]


@dataclass(frozen=True, eq=False)
class Contractions(Stored):
    forms: dict[str, list[str]]  # The forms of the tokens in each lower-case written word.


def contractions(model: Model) -> dict[str, list[str]]:
    def make(folder: Path) -> None:
        found = model.corpus.contractions()
        Contractions({fold(word): forms for word, forms in found.items()}).save(folder)

    return model.whole.cached("contractions", make, Contractions.load).forms


def _spellings(corpus: CorpusView) -> list[Attribute]:
    forms, tags, _ = type_fields(corpus.types)
    return [
        Attribute.of(forms),
        Attribute.of(map(lower, forms), _alphabetical),
        Attribute.of(tags),
        Attribute.of(map(str, map(is_alphanumeric, forms))),
    ]


def _lemmas(model: Model) -> list[Attribute]:
    """Names the types as a build of just these documents would.

    A token inside a term has no unit of its own, so the stored units would not do. How the other
    documents use a spelling also has a say in those: it decides whether "States" is "state".
    """
    corpus, settings = model.corpus, replace(model.manifest.settings, unit="lemma")
    counts, firsts = _type_uses(corpus.token_types, corpus.stretches(), len(corpus.types))
    used = np.flatnonzero(counts[MARKERS:]) + MARKERS
    used = used[np.argsort(firsts[used])]
    types = Strings.of(map(corpus.types.tolist().__getitem__, used.tolist()))
    names = unit_names(types, counts[used], settings, slice(None))
    lemmas, parts, content_parts = ([""] * len(counts) for _ in _LEMMAS)
    for done, (at, name, form, tag, given) in enumerate(
        zip(used.tolist(), names, *type_fields(types), strict=True)
    ):
        if not done % 2**15:
            model.progress(STAGE, 0.6 + 0.4 * done / len(used))
        lemmas[at] = name[:-2]
        if name[-1] != FUNCTION:
            parts[at] = content_parts[at] = name[-1]
        elif name[0].isalpha():
            parts[at] = POS_OF_TAG.get(tag, "")
        else:  # Among the contexts all numbers are "(number)", but here each is itself.
            lemmas[at] = lower(given or form)
    return [*map(Attribute.of, (lemmas, parts, content_parts))]


def type_counts(corpus: CorpusView) -> np.ndarray:
    """How often each type occurs in the view's documents. The markers get 0."""
    counts = _type_uses(corpus.token_types, corpus.stretches(), len(corpus.types))[0]
    counts[:MARKERS] = 0
    return counts


@kernel
def _type_uses(
    types: np.ndarray, stretches: np.ndarray, size: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each type's count in the stretches, and its first position there."""
    counts, firsts = np.zeros(size, np.int64), np.zeros(size, np.int64)
    for start, end in stretches:
        for at in range(start, end):
            if not counts[types[at]]:
                firsts[types[at]] = at
            counts[types[at]] += 1
    return counts, firsts
