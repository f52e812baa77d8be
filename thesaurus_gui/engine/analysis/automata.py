"""Compiles many patterns into one deterministic automaton, which matches them all in one pass.

Each test in a pattern is a *position*. Glushkov's construction finds which positions may follow
each other. A state of the automaton is then a set of positions (the subset construction). Sets of
positions are Python integers, with a bit for each.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..base.errors import ThesaurusError
from .patterns import Node
from .token_tests import Test

DEAD, INITIAL = 0, 1
MOST_STATES = 30_000
MOST_MOVES = 30_000_000  # states times symbols


class Automaton(NamedTuple):
    moves: np.ndarray  # By state and symbol, the next state.
    accepted: np.ndarray  # By state, the patterns that have just matched: 64 to an integer.
    awaited: np.ndarray  # Likewise, the patterns that may still match after more tokens.


class Symbols(Protocol):
    """The kinds of token that the tests of some patterns tell apart."""

    @property
    def size(self) -> int: ...

    def matching(self, test: Any, /) -> np.ndarray:
        """For each symbol, whether it passes the test."""


def _members(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def tests_in(node: Node) -> Iterator[Test]:
    if isinstance(node, Test):
        yield node
    else:
        for part in node.parts:
            yield from tests_in(part)


def compile_automaton(
    patterns: Sequence[Any],
    alphabet: Symbols,
    *,
    anywhere: bool = False,
    backwards: bool = False,
    most_states: int = MOST_STATES,
) -> Automaton:
    """Takes the patterns of a grammar or of a query.

    Each is a test, or a group with an `operator` and `parts`. With `anywhere`, a match may begin at
    any token. With `backwards`, it reads right to left.
    """
    matches: list[np.ndarray] = []  # Per position, a bit for each symbol that it matches.
    follow: list[int] = []  # Per position, the positions that may come after it.

    def connect(last: int, first: int) -> None:
        for position in _members(last):
            follow[position] |= first

    def visit(node: Any) -> tuple[bool, int, int]:
        """Whether the node may match nothing, and its first and last positions."""
        if not hasattr(node, "parts"):
            matches.append(np.packbits(alphabet.matching(node)))
            follow.append(0)
            return False, 1 << len(follow) - 1, 1 << len(follow) - 1
        parts = node.parts[::-1] if backwards else node.parts
        empty, first, last = visit(parts[0])
        for next_empty, next_first, next_last in map(visit, parts[1:]):
            if node.operator == "|":
                empty, first, last = empty or next_empty, first | next_first, last | next_last
            else:
                connect(last, next_first)
                first |= next_first if empty else 0
                last = next_last | (last if next_empty else 0)
                empty = empty and next_empty
        if node.operator in "*+":
            connect(last, first)
        return empty or node.operator in "*?", first, last

    firsts, lasts = [], []
    owners: list[int] = []  # Per position, the bit of its pattern.
    for number, pattern in enumerate(patterns):
        _, first, last = visit(pattern)
        firsts.append(first)
        lasts.append(last)
        owners += [1 << number] * (len(follow) - len(owners))
    opening = sum(firsts)
    table = np.array(matches)

    def positions_matching(symbol: int) -> int:
        column = table[:, symbol // 8] & (0x80 >> symbol % 8)
        return int.from_bytes(np.packbits(column, bitorder="little").tobytes(), "little")

    # Symbols that match the same positions make the same moves, which are worked out once.
    distinct: dict[int, int] = {}
    columns = [
        distinct.setdefault(positions_matching(symbol), len(distinct))
        for symbol in range(alphabet.size)
    ]
    pattern_ending_at = {
        position: 1 << pattern for pattern, last in enumerate(lasts) for position in _members(last)
    }

    # A state is the positions that may come next, and the patterns that have just matched.
    states = [(0, 0), (opening, 0)]
    numbers = {state: number for number, state in enumerate(states)}

    @cache
    def state_after(positions: int) -> int:
        upcoming, accepted = opening if anywhere else 0, 0
        for position in _members(positions):
            upcoming |= follow[position]
            accepted |= pattern_ending_at.get(position, 0)
        if (upcoming, accepted) not in numbers:
            numbers[upcoming, accepted] = len(states)
            states.append((upcoming, accepted))
        return numbers[upcoming, accepted]

    @cache
    def moves_from(upcoming: int) -> np.ndarray:
        return np.fromiter(map(state_after, map(upcoming.__and__, distinct)), np.uint16)

    moves, most_states = [], min(most_states, MOST_MOVES // alphabet.size)
    for upcoming, _ in states:  # The list grows as new states are reached.
        if len(states) > most_states:
            raise ThesaurusError(
                f"The grammar is too intricate: it needs over {most_states:,} states. "
                "Use fewer optional and repeated parts."
            )
        moves.append(moves_from(upcoming))

    def packed(sets: Iterable[int]) -> np.ndarray:
        width = 8 * -(-len(patterns) // 64)
        data = b"".join(bits.to_bytes(width, "little") for bits in sets)
        return np.frombuffer(data, "<u8").reshape(len(states), -1)

    @cache
    def patterns_of(positions: int) -> int:
        return reduce(or_, map(owners.__getitem__, _members(positions)), 0)

    return Automaton(
        np.array(moves).take(columns, axis=1),
        packed(accepted for _, accepted in states),
        packed(patterns_of(upcoming) for upcoming, _ in states),
    )
