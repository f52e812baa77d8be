"""What a query can ask of a token, worked out once for each type and kept in the cache."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, Self

import numpy as np

from ..base.arrays import Strings, offset_type, starts_of
from ..base.kernels import kernel
from ..base.progress import Progress
from ..language.spelling import fold, lower
from ..language.tags import POS_OF_TAG
from ..model.model import Model
from ..store.block_arrays import BlockArray
from ..store.corpus import MARKER_TYPES
from ..store.lexicon import FUNCTION
from ..store.stored import OFFSET_TYPES, Stored, expect, expect_starts
from ..store.view import CorpusView
from ..words.indexing import write_positions
from ..words.vocabulary import type_fields, unit_names

ATTRIBUTES = ("word", "lc", "lemma", "tag", "pos", "xpos")
# Three more serve the engine, and are not offered in queries.
MAPPED_TAG = "mapped-tag"  # The Penn or Universal tag that the analysis used.
CONTENT_POS = "content-pos"  # Like pos, but empty for a stop word.
ALPHANUMERIC = "alphanumeric"  # "True" for a form that has only letters and digits.
MARKERS = len(MARKER_TYPES)  # The first types are the markers, whose attributes are all empty.
STAGE = "Indexing the tokens"
_SPELLINGS = ("word", "lc", "tag", "xpos", MAPPED_TAG, ALPHANUMERIC)
_LEMMAS = ("lemma", "pos", CONTENT_POS)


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
    positions: BlockArray

    rising = ("starts", "positions")


@dataclass(frozen=True, eq=False)
class _TypeUses(Stored):
    counts: np.ndarray
    firsts: np.ndarray  # For each type, its first position.

    rising = ("firsts",)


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
    whole = model.whole
    corpus = whole.corpus

    def make(folder: Path, progress: Progress) -> None:
        def pieces() -> Iterator[tuple[int, np.ndarray]]:
            for piece in corpus.token_types.pieces():
                progress(STAGE, 0)  # So that it can be cancelled.
                yield piece

        progress(STAGE, 0)
        starts = starts_of(type_counts(whole.reporting_to(progress)))
        with TypeIndex.writer(folder, "positions", offset_type(corpus.size)) as file:
            write_positions(pieces, starts, whole.memory, file)
        TypeIndex.write(folder, starts=starts)

    def load(folder: Path) -> TypeIndex:
        index = TypeIndex.load(folder)
        expect(index.positions, OFFSET_TYPES, None, (0, corpus.size))
        expect_starts(index.starts, len(corpus.types), len(index.positions))
        return index

    return whole.cached("type index", make, load)


def attribute(model: Model, name: str) -> Attribute:
    """One of `ATTRIBUTES`, `MAPPED_TAG`, `CONTENT_POS` or `ALPHANUMERIC`."""
    is_spelling = name in _SPELLINGS
    owner, names = (model.whole, _SPELLINGS) if is_spelling else (model, _LEMMAS)

    def make(folder: Path, progress: Progress) -> None:
        progress(STAGE, 0.3 if is_spelling else 0.6)
        made = _spellings(model.corpus) if is_spelling else _lemmas(model.reporting_to(progress))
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
    def make(folder: Path, _: Progress) -> None:
        found = model.corpus.contractions()
        Contractions({fold(word): forms for word, forms in found.items()}).save(folder)

    return model.whole.cached("contractions", make, Contractions.load).forms


def _spellings(corpus: CorpusView) -> list[Attribute]:
    forms, tags, _ = type_fields(corpus.types)
    own = xpos = mapped = Attribute.of(tags)
    if len(corpus.own_tags):
        given = [(line or "\t\t").split("\t")[1:] for line in corpus.own_tags.tolist()]
        owns = [first or tag for tag, (first, _) in zip(tags, given, strict=True)]
        own = Attribute.of(owns)
        xpos = Attribute.of(second or tag for tag, (_, second) in zip(owns, given, strict=True))
    return [
        Attribute.of(forms),
        Attribute.of(map(lower, forms), _alphabetical),
        own,
        xpos,
        mapped,
        Attribute.of(map(str, map(is_alphanumeric, forms))),
    ]


def _lemmas(model: Model) -> list[Attribute]:
    """Lemmatises the types as a build of just these documents would.

    The stored units cannot be used. A token inside a term has no unit of its own, and the units
    depend on the other documents too, which decide for example whether "States" is "state".
    """
    corpus, settings = model.corpus, replace(model.manifest.settings, unit="lemma")
    uses = _type_uses(model)
    counts, used = uses.counts, np.flatnonzero(uses.counts)
    used = used[np.argsort(uses.firsts[used])]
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


def _type_uses(model: Model) -> _TypeUses:
    corpus, shape = model.corpus, (len(model.corpus.types),)

    def make(folder: Path, _: Progress) -> None:
        counts, firsts = np.zeros((2, *shape), np.int64)
        for start, end, stretches in corpus.pieces():
            _count_types(corpus.token_types.swept(start, end), start, stretches, counts, firsts)
        counts[:MARKERS] = 0
        _TypeUses(counts, firsts).save(folder)

    def load(folder: Path) -> _TypeUses:
        uses = _TypeUses.load(folder)
        expect(uses.counts, np.int64, shape, (0, corpus.size))
        expect(uses.unread("firsts"), np.int64, shape)
        return uses

    return model.cached("type uses", make, load)


def type_counts(model: Model) -> np.ndarray:
    """How often each type occurs in the model's documents. The markers get 0."""
    return _type_uses(model).counts


@kernel
def _count_types(
    types: np.ndarray, offset: int, stretches: np.ndarray, counts: np.ndarray, firsts: np.ndarray
) -> None:
    for start, end in stretches:
        for at in range(start, end):
            if not counts[types[at]]:
                firsts[types[at]] = offset + at
            counts[types[at]] += 1
