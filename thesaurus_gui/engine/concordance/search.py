"""Finds the matches of a query.

The conditions are tested once for each type, and types that pass the same ones share a symbol.
The pattern becomes an automaton over those symbols. It is run near each use of the pattern's
rarest token, or from every token if none is rare.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

import numpy as np

from ..analysis.automata import INITIAL, compile_automaton
from ..base.arrays import offset_type
from ..base.errors import ThesaurusError
from ..base.threads import thread_map
from ..model.model import Model
from ..store.corpus import SENTENCE_REACH
from ..store.lexicon import SENTENCE
from .attributes import MARKERS, TypeIndex, contractions, type_index
from .conditions import STAGE, TypeSets
from .cql import parse_cql
from .cql_detection import is_cql
from .help import query_advice
from .plain_query import parse_plain
from .query import (
    LONGEST_QUERY,
    Compound,
    Edge,
    ParsedQuery,
    Pattern,
    QueryError,
    TokenPattern,
    leaves_of,
)
from .search_kernels import SENTENCE_END, SENTENCE_START, Matcher, matches_near
from .strategies import STRATEGIES

MOST_STATES, MOST_SYMBOLS = 5_000, 1_000
_STARTS_AT_ONCE = 2**18
_INDEX_COST = 6  # Trying a start from the index takes about as long as trying this many in a row.


class TokenRuns(NamedTuple):
    """Runs of tokens, each as its first position and its length."""

    starts: np.ndarray
    lengths: np.ndarray

    def take(self, chosen: np.ndarray | slice) -> "TokenRuns":
        return TokenRuns(self.starts[chosen], self.lengths[chosen])


class _Symbols:
    """Sorts the types into symbols. The first two are a sentence's edges, and match no token."""

    def __init__(self, type_count: int, uses: TypeIndex) -> None:
        self.of_types = np.full(type_count, 2, np.uint16)
        self.of_types[:MARKERS] = SENTENCE_END
        self._index = uses
        self._type_counts = np.array([MARKERS, 0, type_count - MARKERS])  # for each symbol
        self._matching = {TokenPattern(): np.array([False, False, True])}
        # How many tokens of the corpus each pattern matches.
        self.uses = {TokenPattern(): len(uses.positions)}

    @property
    def size(self) -> int:
        return len(self._type_counts)

    def add(self, token: TokenPattern, members: np.ndarray) -> None:
        """Splits every symbol of which only some types are members."""
        types = np.flatnonzero(members[MARKERS:]) + MARKERS
        old = self.of_types[types]
        inside = np.bincount(old, minlength=self.size)
        is_whole = (inside == self._type_counts) & (inside > 0)
        split = np.flatnonzero((inside > 0) & ~is_whole)
        new = np.arange(self.size)
        new[split] = self.size + np.arange(len(split))
        self.of_types[types] = new[old]
        self._type_counts[split] -= inside[split]
        self._type_counts = np.append(self._type_counts, inside[split])
        self._matching = {each: np.append(m, m[split]) for each, m in self._matching.items()}
        self._matching[token] = np.append(is_whole, np.ones(len(split), bool))
        self.uses[token] = int((self._index.starts[types + 1] - self._index.starts[types]).sum())

    def matching(self, leaf: TokenPattern | Edge) -> np.ndarray:
        if isinstance(leaf, Edge):
            return np.arange(self.size) == (SENTENCE_START if leaf.is_start else SENTENCE_END)
        return self._matching[leaf]


class _Anchor(NamedTuple):
    """Every match has one of these tokens, from `nearest` to `farthest` tokens after its start."""

    tokens: frozenset[TokenPattern]
    nearest: int
    farthest: float


def _length_range(pattern: Pattern) -> tuple[int, float]:
    if isinstance(pattern, TokenPattern):
        return 1, 1
    if isinstance(pattern, Edge):
        return 0, 0
    lows, highs = zip(*map(_length_range, pattern.parts), strict=True)
    if pattern.operator == "|":
        return min(lows), max(highs)
    low, high = sum(lows), sum(highs)
    return 0 if pattern.operator in "?*" else low, inf if pattern.operator in "*+" else high


def _anchors(pattern: Pattern, cost: Callable[[_Anchor], float]) -> list[_Anchor]:
    if isinstance(pattern, TokenPattern):
        return [_Anchor(frozenset([pattern]), 0, 0)]
    if isinstance(pattern, Edge) or pattern.operator in "?*":
        return []
    by_part = [_anchors(part, cost) for part in pattern.parts]
    if pattern.operator == "|":
        if not all(by_part):
            return []
        tokens, nearest, farthest = zip(*(min(each, key=cost) for each in by_part), strict=True)
        return [_Anchor(frozenset().union(*tokens), min(nearest), max(farthest))]
    found, fewest, most = [], 0, 0.0
    for part, anchors in zip(pattern.parts, by_part, strict=True):
        found += [_Anchor(a.tokens, a.nearest + fewest, a.farthest + most) for a in anchors]
        low, high = _length_range(part)
        fewest, most = fewest + low, most + high
    return [anchor for anchor in found if anchor.farthest < inf]


def parse_query(model: Model, query: str) -> ParsedQuery:
    if len(query) > LONGEST_QUERY:
        problem = f"The query is longer than the limit of {LONGEST_QUERY:,} characters"
        raise QueryError(problem, query, LONGEST_QUERY)
    if not query.strip():
        raise QueryError('The query is empty. Give some words, or CQL such as [lemma="tax"]')
    query = query.encode(errors="replace").decode()
    if is_cql(query):
        return parse_cql(query)
    return ParsedQuery(parse_plain(query, model.manifest.settings.written_in, contractions(model)))


def _matcher(pattern: Pattern, symbols: _Symbols, is_greedy: bool) -> Matcher:
    # If the pattern asks for a sentence's start anywhere, every start is read as a symbol. The
    # alternatives that do not ask for it must then be able to pass over it.
    reads_starts = any(isinstance(leaf, Edge) and leaf.is_start for leaf in leaves_of(pattern))
    if reads_starts:
        pattern = Compound(" ", (Compound("?", (Edge(is_start=True),)), pattern))
    automaton = compile_automaton([pattern], symbols, most_states=MOST_STATES)
    moves, is_final = np.ascontiguousarray(automaton.moves), automaton.accepted[:, 0] > 0
    opening = int(moves[INITIAL, SENTENCE_START]) if reads_starts else INITIAL
    return Matcher(symbols.of_types, moves, is_final, opening, is_greedy)


def search(model: Model, query: str) -> tuple[TokenRuns, tuple[str, ...]]:
    """The matches that the query's strategy keeps, in corpus order, and `Concordance.notes`."""
    model.require_text()
    (pattern, name), index = parse_query(model, query), type_index(model)
    sets, symbols = TypeSets(model, query, model.progress), _Symbols(len(index.starts) - 1, index)
    too_complex = QueryError(
        f"The query is too intricate: it needs over {MOST_STATES:,} states or {MOST_SYMBOLS:,} "
        "kinds of token. Use fewer optional and repeated parts",
        query,
    )
    for leaf in dict.fromkeys(leaves_of(pattern)):
        if isinstance(leaf, TokenPattern) and leaf.condition:
            symbols.add(leaf, sets.meeting(leaf.condition))
        if symbols.size > MOST_SYMBOLS:
            raise too_complex
    try:
        matcher = _matcher(pattern, symbols, STRATEGIES[name].is_greedy)
    except ThesaurusError:
        raise too_complex from None

    def cost(anchor: _Anchor) -> float:
        uses = sum(symbols.uses[token] for token in anchor.tokens)
        return uses * (anchor.farthest - anchor.nearest + 1)

    runner = _Runner(model, index, symbols, matcher)
    anchor = min(_anchors(pattern, cost), key=cost, default=None)
    is_rare = anchor and cost(anchor) * _INDEX_COST < model.corpus.size
    spans = runner.around(anchor) if anchor and is_rare else runner.everywhere()
    if (spans.lengths != spans.lengths[:1]).any():  # Matches of one length cannot nest.
        spans = spans.take(STRATEGIES[name].kept(spans.starts + spans.lengths))
    # A plain word stands for several conditions, of which some are bound to find nothing.
    notes = [*sets.notes] if is_cql(query) else []
    if (notes or not len(spans.starts)) and (advice := query_advice(query)):
        notes.append(advice)
    return spans, tuple(notes)


class _Runner:
    def __init__(self, model: Model, index: TypeIndex, symbols: _Symbols, matcher: Matcher) -> None:
        self._model, self._index, self._symbols, self._matcher = model, index, symbols, matcher

    def everywhere(self) -> TokenRuns:
        corpus = self._model.corpus
        ranges = [
            (at, min(at + _STARTS_AT_ONCE, start + int(stretches[-1, 1])))
            for start, _, stretches in corpus.pieces()
            for at in range(
                start + int(stretches[0, 0]), start + int(stretches[-1, 1]), _STARTS_AT_ONCE
            )
        ]
        return self._run(ranges, np.arange, 0, 0)

    def around(self, anchor: _Anchor) -> TokenRuns:
        index, nearest, farthest = self._index, anchor.nearest, int(anchor.farthest)
        is_anchor = np.any([*map(self._symbols.matching, anchor.tokens)], axis=0)
        types = np.flatnonzero(is_anchor.take(self._symbols.of_types))
        # In the order of the corpus, each block of it is read only once.
        anchors = index.positions.runs(index.starts[types], index.starts[types + 1])
        anchors.sort()
        size = max(_STARTS_AT_ONCE // (farthest - nearest + 1), 1)
        ranges = [(at, at + size) for at in range(0, len(anchors), size)]
        spans = self._run(ranges, lambda low, high: anchors[low:high], nearest, farthest)
        # Two batches may both have tried a start that lies between them.
        is_new = spans.starts > np.maximum.accumulate(np.append(-1, spans.starts))[:-1]
        return spans.take(is_new)

    def _run(
        self,
        ranges: list[tuple[int, int]],
        anchors_in: Callable[[int, int], np.ndarray],
        nearest: int,
        farthest: int,
    ) -> TokenRuns:
        corpus, offset = self._model.corpus, offset_type(self._model.corpus.size)

        def match(batch: tuple[int, int]) -> TokenRuns:
            anchors = anchors_in(*batch).astype(np.int64, copy=False)
            found = [
                matches_near(self._matcher, pages, anchors[chosen], nearest, farthest)
                for chosen, pages in corpus.token_types.pages(
                    anchors - farthest - 1, anchors + SENTENCE_REACH
                )
            ]
            starts, lengths = map(np.concatenate, zip(*found, strict=True))
            spans = TokenRuns(starts.astype(offset), lengths)
            if self._model.where:
                spans = spans.take(corpus.includes(spans.starts))
            if self._model.manifest.settings.drop_duplicates:
                spans = spans.take(corpus.units_at(spans.starts) != SENTENCE)
            return spans

        parts = [TokenRuns(np.zeros(0, offset), np.zeros(0, np.uint16))]
        for done, spans in enumerate((thread_map if len(ranges) > 1 else map)(match, ranges), 1):
            self._model.progress(STAGE, done / len(ranges))
            parts.append(spans)
        return TokenRuns(*map(np.concatenate, zip(*parts, strict=True)))
