"""The shallow parser: runs a relation grammar over tagged tokens.

Each pattern is cut in three at its two marked words. A pass forwards finds the tokens that have
the right things before them to be the first word. A pass backwards finds those that have the right
things after them to be the second. A third automaton then checks what lies between such a pair.
"""

from functools import cache
from itertools import repeat

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ..base.kernels import Integer, kernel
from .automata import DEAD, INITIAL, Automaton, compile_automaton, tests_in
from .links import Links
from .patterns import group, parse_grammar
from .token_tests import EDGE, Alphabet

NOWHERE, BETWEEN, BEFORE = range(3)  # Where the word "3" stands, as seen from the other two.


class Grammar:
    def __init__(self, text: str) -> None:
        patterns = parse_grammar(text)
        tests = {t: None for pattern in patterns for part in pattern.parts for t in tests_in(part)}
        alphabet = Alphabet(list(tests))
        self._symbols, self._words = alphabet.symbols, alphabet.columns

        lefts, middles, rights = [], [], []
        relations: dict[tuple[str, str], int] = {}
        # Per pattern: its relation, whether word "1" comes first, and where its word "3" is.
        self._rules = np.empty((len(patterns), 3), np.int32)
        # Per pattern, the symbols that may be its word "3".
        self._prepositions = np.zeros((len(patterns), alphabet.size), bool)
        for number, pattern in enumerate(patterns):
            first, second = sorted((pattern.labels["1"], pattern.labels["2"]))
            lefts.append(group(" ", pattern.parts[: first + 1]))
            middles.append(group(" ", pattern.parts[first : second + 1]))
            rights.append(group(" ", pattern.parts[second:]))
            relation = relations.setdefault((pattern.relation, pattern.inverse), len(relations))
            self._rules[number] = relation, first == pattern.labels["1"], NOWHERE
            if "3" in pattern.labels:
                self._rules[number, 2] = BEFORE if pattern.labels["3"] < first else BETWEEN
                self._prepositions[number] = alphabet.matching(
                    *tests_in(pattern.parts[pattern.labels["3"]])
                )
        self._relations = list(relations)
        self._left = compile_automaton(lefts, alphabet, anywhere=True)
        self._middle = compile_automaton(middles, alphabet)
        self._right = compile_automaton(rights, alphabet, anywhere=True, backwards=True)

    def parse(self, forms: list[str], tags: np.ndarray, tokens: np.ndarray, markers: int) -> Links:
        """Finds the links in a text.

        `forms` (in lower case) and `tags` have an item per type, and `tokens` are type numbers.
        The first `markers` types are no words: they mark where sentences and documents start.
        """
        columns = np.fromiter(map(self._words.get, forms, repeat(0)), np.int32, len(forms))
        symbols = self._symbols[tags, columns]
        symbols[:markers] = self._symbols[EDGE, 0]
        found = _match(
            symbols.take(tokens),
            tokens < markers,
            self._left,
            self._middle,
            self._right,
            self._rules,
            self._prepositions,
        )
        dependents, heads, relations, prepositions = found.T
        # A kind of link is a relation with a preposition. Type 0 stands for no preposition.
        types, ranks = _distinct(np.where(prepositions, tokens[prepositions], 0))
        used, kinds = _distinct(relations * np.int64(len(types)) + ranks)
        names = []
        for relation, rank in zip(*np.divmod(used, len(types)), strict=True):
            form = types[rank]
            suffix = f":{forms[form]}" if form else ""
            name, inverse = self._relations[relation]
            names.append((name + suffix, inverse + suffix))
        return Links(dependents, heads, kinds, names)


def _distinct(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct values in order, and each value's index among them."""
    if values.max(initial=0) > len(values):
        return np.unique(values, return_inverse=True)
    is_used = np.bincount(values) > 0  # For small numbers, counting is faster than sorting.
    return np.flatnonzero(is_used), (np.cumsum(is_used, dtype=np.int32) - 1).take(values)


@cache
def compiled_grammar(text: str) -> Grammar:
    return Grammar(text)


@kernel
def _states(
    symbols: np.ndarray, is_edge: np.ndarray, moves: np.ndarray, step: Integer
) -> np.ndarray:
    """The automaton's state after each token. It starts afresh at each sentence's edge."""
    states = np.empty(len(symbols), np.uint16)
    state = np.uint16(INITIAL)
    at = 0 if step > 0 else len(symbols) - 1
    for _ in range(len(symbols)):
        state = states[at] = moves[np.uint16(INITIAL) if is_edge[at] else state, symbols[at]]
        at += step
    return states


@kernel
def _match(
    symbols: np.ndarray,
    is_edge: np.ndarray,
    left: Automaton,
    middle: Automaton,
    right: Automaton,
    rules: np.ndarray,
    prepositions: np.ndarray,
) -> np.ndarray:
    """A row per link: the "1" token, the "2" token, the relation, and the "3" token or 0."""
    left_states = _states(symbols, is_edge, left.moves, np.int64(1))
    right_states = _states(symbols, is_edge, right.moves, np.int64(-1))
    capacity = len(symbols)
    while True:
        found = np.empty((capacity, 4), np.int32)
        size = _join(
            symbols, is_edge, left_states, right_states, left.accepted, middle, right.accepted,
            rules, prepositions, found,
        )  # fmt: skip
        if size >= 0:
            return found[:size]
        capacity *= 4


@kernel
def _join(
    symbols: np.ndarray,
    is_edge: np.ndarray,
    left_states: np.ndarray,
    right_states: np.ndarray,
    left_accepted: np.ndarray,
    middle: Automaton,
    right_accepted: np.ndarray,
    rules: np.ndarray,
    prepositions: np.ndarray,
    found: np.ndarray,
) -> int:
    """Fills `found` with links. Returns how many there are, or -1 if it has too few rows."""
    moves, accepted = middle
    size = 0
    for first in range(len(symbols)):
        state = np.uint16(DEAD) if is_edge[first] else moves[INITIAL, symbols[first]]
        second = first + 1
        while state != DEAD and not is_edge[second]:
            state = moves[state, symbols[second]]
            pair_start = size
            for word in range(accepted.shape[1]):
                bits = accepted[state, word] & left_accepted[left_states[first], word]
                bits &= right_accepted[right_states[second], word]
                while bits:
                    rule = 64 * word + np.int64(trailing_zeros(bits))  # type: ignore[call-arg]
                    bits &= bits - np.uint64(1)
                    one, two = (first, second) if rules[rule, 1] else (second, first)
                    is_new = True
                    for row in range(pair_start, size):
                        is_new &= found[row, 0] != one or found[row, 2] != rules[rule, 0]
                    if not is_new:
                        continue
                    if size == len(found):
                        return -1
                    preposition = 0
                    if rules[rule, 2] != NOWHERE:
                        preposition = (first if rules[rule, 2] == BEFORE else second) - 1
                    while preposition and not prepositions[rule, symbols[preposition]]:
                        preposition -= 1
                    found[size, 0], found[size, 1] = one, two
                    found[size, 2], found[size, 3] = rules[rule, 0], preposition
                    size += 1
            second += 1
    return size
