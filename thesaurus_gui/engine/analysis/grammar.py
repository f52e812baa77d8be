"""The shallow parser: runs a relation grammar over tagged tokens.

Each pattern is cut in three at its two marked words. A pass forwards finds the tokens that have
the right things before them to be the first word. A pass backwards finds those that have the right
things after them to be the second. A third automaton then checks what lies between such a pair.
"""

from collections.abc import Sequence
from functools import cache, partial
from hashlib import sha256

import numpy as np

from ..base.instructions import trailing_zeros
from ..base.kernels import Integer, kernel
from ..base.numbering import Numbering
from ..base.prepared import prepared
from .automata import INITIAL, Automaton, compile_automaton, tests_in
from .links import Links
from .patterns import group, parse_grammar
from .token_tests import EDGE, Alphabet

NOWHERE, BETWEEN, BEFORE = range(3)  # Where the word "3" stands, as seen from the other two.


class Grammar:
    def __init__(self, text: str) -> None:
        patterns = parse_grammar(text)
        tests = {t: None for pattern in patterns for part in pattern.parts for t in tests_in(part)}
        alphabet = Alphabet(list(tests))
        self._symbols, self._words = alphabet.symbols, Numbering(alphabet.columns)
        self._columns = np.array([*alphabet.columns.values(), 0])  # The last is for other words.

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

    def parse(
        self, forms: Sequence[str], tags: np.ndarray, tokens: np.ndarray, markers: int
    ) -> Links:
        """Finds the links in a text.

        `forms` (in lower case) and `tags` have an item per type, and `tokens` are type numbers.
        The first `markers` types are no words: they mark where sentences and documents start.
        """
        symbols = self._symbols[tags, self._columns[self._words.find(forms)]]
        symbols[:markers] = self._symbols[EDGE, 0]
        automata = self._left, self._middle, self._right
        dependents, heads, relations, prepositions = _match(
            tokens, symbols, markers, *automata, self._rules, self._prepositions
        )
        # A kind of link is a relation with a preposition. Type 0 stands for no preposition.
        types, ranks = _distinct(prepositions)
        used, kinds = _distinct(relations * np.int64(len(types)) + ranks)
        suffixes = [f":{forms[form]}" if form else "" for form in types.tolist()]
        names = []
        for kind in used.tolist():
            relation, rank = divmod(kind, len(types))
            name, inverse = self._relations[relation]
            names.append((name + suffixes[rank], inverse + suffixes[rank]))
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


@cache
def built_in_grammar(text: str) -> Grammar:
    """Only these are kept on disk. Each draft of a user's own would stay there for good."""
    return prepared(f"grammar-{sha256(text.encode()).hexdigest()[:16]}", partial(Grammar, text))


@kernel
def _merged_bits(patterns: np.ndarray) -> np.ndarray:
    """ORs each bit set into 64 bits. Sets whose results share no bit share no pattern."""
    folded = np.zeros(len(patterns), np.uint64)
    for row in range(len(patterns)):
        for word in range(patterns.shape[1]):
            folded[row] |= patterns[row, word]
    return folded


@kernel
def _match(
    tokens: np.ndarray,
    type_symbols: np.ndarray,
    markers: int,
    left: Automaton,
    middle: Automaton,
    right: Automaton,
    rules: np.ndarray,
    prepositions: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For each link: the "1" token, the "2" token, the relation, and the "3" type or 0."""
    symbols = np.empty(len(tokens), np.uint16)
    for at in range(len(tokens)):
        symbols[at] = type_symbols[np.uint32(tokens[at])]
    # The state after each token, which starts afresh at a sentence's edge. With both passes in one
    # loop, the processor works on one while the other waits for memory.
    left_states, right_states = np.empty_like(symbols), np.empty_like(symbols)
    forwards = backwards = initial = np.uint16(INITIAL)
    for at in range(len(tokens)):
        back = np.uint64(len(tokens) - 1 - at)
        forwards = left.moves[initial if tokens[at] < markers else forwards, symbols[at]]
        backwards = right.moves[initial if tokens[back] < markers else backwards, symbols[back]]
        left_states[at], right_states[back] = forwards, backwards
    size, capacity = -1, len(tokens)
    while size < 0:
        found = np.empty((4, capacity), np.int32)
        size = _join(
            tokens, symbols, markers, left_states, right_states, left.accepted, middle,
            right.accepted, rules, prepositions, found,
        )  # fmt: skip
        capacity *= 4
    return found[0, :size], found[1, :size], found[2, :size], found[3, :size]


@kernel
def _join(
    tokens: np.ndarray,
    symbols: np.ndarray,
    markers: int,
    left_states: np.ndarray,
    right_states: np.ndarray,
    left_accepted: np.ndarray,
    middle: Automaton,
    right_accepted: np.ndarray,
    rules: np.ndarray,
    prepositions: np.ndarray,
    found: np.ndarray,
) -> int:
    """Fills `found` with links. Returns how many there are, or -1 if it has too little room."""
    moves, accepted, awaited = middle
    may_open, may_close = _merged_bits(left_accepted), _merged_bits(right_accepted)
    may_end, may_go_on = _merged_bits(accepted), _merged_bits(awaited)
    size, one_on = 0, np.uint64(1)
    for first in range(np.uint64(len(tokens))):
        opened = may_open[left_states[first]] if tokens[first] >= markers else np.uint64(0)
        state = moves[INITIAL, symbols[first]]
        second: Integer = first
        while may_go_on[state] & opened and tokens[second + one_on] >= markers:
            second += one_on
            state = moves[state, symbols[second]]
            if not may_end[state] & opened & may_close[right_states[second]]:
                continue
            pair_start = size
            for word in range(accepted.shape[1]):
                bits = accepted[state, word] & left_accepted[left_states[first], word]
                bits &= right_accepted[right_states[second], word]
                while bits:
                    rule = 64 * word + np.int64(trailing_zeros(bits))
                    bits &= bits - np.uint64(1)
                    one, two = (first, second) if rules[rule, 1] else (second, first)
                    is_new = True
                    for row in range(pair_start, size):
                        is_new &= found[0, row] != np.int64(one) or found[2, row] != rules[rule, 0]
                    if not is_new:
                        continue
                    if size == found.shape[1]:
                        return -1
                    preposition: Integer = 0
                    if rules[rule, 2] != NOWHERE:
                        preposition = np.int64(first if rules[rule, 2] == BEFORE else second) - 1
                    while preposition and not prepositions[rule, symbols[preposition]]:
                        preposition -= 1
                    found[0, size], found[1, size], found[2, size] = one, two, rules[rule, 0]
                    found[3, size] = tokens[preposition] if preposition else 0
                    size += 1
    return size
