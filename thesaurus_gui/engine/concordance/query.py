"""A query as a tree: a pattern over tokens, whose leaves are conditions on one token."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..base.errors import ThesaurusError

LONGEST_QUERY = 2_000  # characters
MOST_TOKENS = 500  # in a pattern, with its repetitions written out
DEEPEST_NESTING = 40
_SHOWN = 35  # characters on each side of a mistake


class QueryError(ThesaurusError):
    """A query that cannot be run. `position` is the character offset at which it goes wrong.

    Its text shows the query with a mark under that place. `problem` is the first line alone.
    """

    def __init__(self, problem: str, query: str = "", position: int = 0) -> None:
        self.problem, self.position = f"{problem} (at character {position + 1}).", position
        start = max(position - _SHOWN, 0)
        shown = "".join(" " if c.isspace() else c for c in query[start : position + _SHOWN])
        super().__init__(f"{self.problem}\n  {shown}\n  {' ' * (position - start)}^")


@dataclass(frozen=True)
class AttributeTest:
    """A condition on one attribute, or on being `similar` to a word."""

    attribute: str
    value: str
    is_literal: bool = True  # If not, the value is a regular expression.
    ignores_case: bool = False
    position: int = 0  # Where the value stands in the query, for a message.


@dataclass(frozen=True)
class Logic:
    """Conditions joined by "&" or "|", or one negated by "!"."""

    operator: str
    conditions: tuple["Condition", ...]


Condition: TypeAlias = AttributeTest | Logic


@dataclass(frozen=True)
class TokenPattern:
    """Matches one token that meets the condition, or any token if there is none."""

    condition: Condition | None = None
    size = 1


@dataclass(frozen=True)
class Edge:
    """The start or the end of a sentence. It takes up no token."""

    is_start: bool
    position: int = 0  # Where it stands in the query, for a message.
    size = 1


@dataclass(frozen=True)
class Compound:
    operator: str  # " " for a sequence, or one of | ? * +
    parts: tuple["Pattern", ...]

    @property
    def size(self) -> int:
        """How many tokens it holds."""
        return sum(part.size for part in self.parts)


Pattern: TypeAlias = TokenPattern | Edge | Compound


class ParsedQuery(NamedTuple):
    pattern: Pattern
    strategy: str = "standard"  # One of `STRATEGIES`.


def joined(operator: str, parts: list[Pattern]) -> Pattern:
    """The parts in a row, or as alternatives."""
    return parts[0] if len(parts) == 1 else Compound(operator, tuple(parts))


def leaves_of(pattern: Pattern) -> list[TokenPattern | Edge]:
    if not isinstance(pattern, Compound):
        return [pattern]
    return [leaf for part in pattern.parts for leaf in leaves_of(part)]


def quoted(value: str) -> str:
    """A value as CQL writes it after "==", where it stands for itself."""
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
