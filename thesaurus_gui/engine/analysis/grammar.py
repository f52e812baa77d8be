"""The shallow parser: runs a relation grammar over tagged tokens.

A pattern is cut at its two marked words. One pass forwards finds the tokens whose left context
fits, one backwards those whose right context does, and a third automaton joins the two.
"""

from functools import cache
from itertools import repeat

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ..base.kernels import Integer, kernel
from ..base.resources import resource
from .automata import DEAD, INITIAL, Automaton, compile_automaton, tests_in
from .links import Links
from .patterns import EDGE, Test, group, parse_grammar


class Grammar:
    def __init__(self, text: str) -> None:
        patterns, self._words = parse_grammar(text)
        tests = {t: None for pattern in patterns for part in pattern.parts for t in tests_in(part)}
        # Tokens that no test tells apart share a symbol.
        outcomes = np.packbits([test.accepts.ravel() for test in tests], axis=0).T.copy()
        kinds = outcomes.view(f"V{outcomes.shape[1]}").ravel()
        _, examples, symbols = np.unique(kinds, return_index=True, return_inverse=True)
        self._symbols = symbols.reshape(EDGE + 1, -1).astype(np.uint16)

        def symbols_of(test: Test) -> np.ndarray:
            return test.accepts.ravel()[examples]

        lefts, middles, rights = [], [], []
        self._relations = list(dict.fromkeys((p.relation, p.inverse) for p in patterns))
        self._rules = np.empty((len(patterns), 3), np.int32)  # relation, is "1" first, has "3"
        self._prepositions = np.zeros((len(patterns), len(examples)), bool)
        for number, pattern in enumerate(patterns):
            first, second = sorted((pattern.labels["1"], pattern.labels["2"]))
            lefts.append(group(" ", pattern.parts[: first + 1]))
            middles.append(group(" ", pattern.parts[first : second + 1]))
            rights.append(group(" ", pattern.parts[second:]))
            relation = self._relations.index((pattern.relation, pattern.inverse))
            self._rules[number] = relation, first == pattern.labels["1"], "3" in pattern.labels
            if "3" in pattern.labels:
                self._prepositions[number] = symbols_of(
                    *tests_in(pattern.parts[pattern.labels["3"]])
                )
        self._left = compile_automaton(lefts, symbols_of, anywhere=True)
        self._middle = compile_automaton(middles, symbols_of)
        self._right = compile_automaton(rights, symbols_of, anywhere=True, backwards=True)

    def parse(self, forms: list[str], tags: np.ndarray, tokens: np.ndarray, markers: int) -> Links:
        """`tokens` index the types' lower-case `forms` and `tags`; `markers` come first."""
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
        kinds = relations * np.int64(len(forms)) + np.where(prepositions, tokens[prepositions], 0)
        used = np.flatnonzero(np.bincount(kinds))
        numbers = np.zeros(len(self._relations) * len(forms), np.int32)
        numbers[used] = np.arange(len(used))
        names = []
        for relation, form in zip(*np.divmod(used, len(forms)), strict=True):
            suffix = f":{forms[form]}" if form else ""
            name, inverse = self._relations[relation]
            names.append((name + suffix, inverse + suffix))
        return Links(dependents, heads, numbers[kinds], names)


def english_grammar_text() -> str:
    return resource("english/relations.grammar").read_text(encoding="utf-8")


@cache
def compiled_grammar(text: str | None) -> Grammar:
    return Grammar(english_grammar_text() if text is None else text)


@kernel
def _states(
    symbols: np.ndarray, is_edge: np.ndarray, moves: np.ndarray, step: Integer
) -> np.ndarray:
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
    """Fills `found` and returns how many rows it took, or -1 if there are too few."""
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
                    preposition = (second - 1) * rules[rule, 2]
                    while preposition and not prepositions[rule, symbols[preposition]]:
                        preposition -= 1
                    found[size, 0], found[size, 1] = one, two
                    found[size, 2], found[size, 3] = rules[rule, 0], preposition
                    size += 1
            second += 1
    return size
