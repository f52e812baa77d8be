"""Parses a relation grammar: named classes, and tag patterns under each relation's heading."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import and_, or_
from typing import TypeAlias

from ..base.errors import ThesaurusError
from ..language.spelling import fold
from ..language.tags import TAG_IDS, main_tag
from .token_tests import ANY_TAG, EDGE, Test, combined

# These sizes are counted with every class written out where it is used.
LARGEST_PATTERN = 2_000  # parts
LARGEST_GRAMMAR = 40_000  # parts
MOST_QUOTED_WORDS = 2_000_000
DEEPEST_CLASSES = 150
DEEPEST_NESTING = 30

_LEXEME = re.compile(r'"[^"\s]+"|<[^>\s]+>|[123]:|[A-Za-z][\w$]*|\S')
_HEADING = re.compile(r"\[\s*([\w-]+)\s*/\s*([\w-]+)\s*\]")
_DEFINITION = re.compile(r"([a-z]\w*)\s*=(.*)")


@dataclass(frozen=True)
class Group:
    operator: str  # " " for a sequence, or one of | ? * +
    parts: tuple["Node", ...]
    size: int  # How many tests and groups it holds, counting itself.
    depth: int


Node: TypeAlias = Test | Group


def group(operator: str, parts: list[Node]) -> Node:
    if len(parts) == 1 and operator in " |":
        return parts[0]
    tests = [part for part in parts if isinstance(part, Test)]
    if operator == "|" and len(tests) == len(parts):
        return combined(or_, tests)
    size, depth = sum(part.size for part in parts), max(part.depth for part in parts)
    return Group(operator, tuple(parts), size + 1, depth + 1)


@dataclass(frozen=True)
class Pattern:
    relation: str
    inverse: str
    parts: list[Node]
    labels: dict[str, int]  # The index of the part marked "1", "2" and, if there is one, "3".


@dataclass
class _Classes:
    """The classes defined so far, and how many quoted words all the tests so far hold."""

    named: dict[str, Node] = field(default_factory=dict)
    quoted_words: int = 0

    def counted(self, node: Node) -> Node:
        self.quoted_words += len(node.words) if isinstance(node, Test) else 0
        if self.quoted_words > MOST_QUOTED_WORDS:
            raise ValueError(
                f"a grammar may have {MOST_QUOTED_WORDS:,} quoted words at most, counting a "
                "class's words again wherever it is joined to something by '|', '&' or '!'"
            )
        return node


class _Line:
    """A recursive-descent parser of one line."""

    def __init__(self, text: str, classes: _Classes) -> None:
        self._lexemes = [*_LEXEME.findall(text), ""][::-1]
        self._classes = classes
        self._depth = 0

    def _take(self, *expected: str) -> str:
        return self._lexemes.pop() if self._lexemes[-1] in expected else ""

    def _separated(self, separator: str, item: Callable[[], Node]) -> list[Node]:
        items = [item()]
        while self._take(separator):
            items.append(item())
        return items

    def _end(self, parts: list[Node]) -> None:
        if self._lexemes[-1]:
            raise ValueError(f"unexpected '{self._lexemes[-1]}'")
        if sum(part.size for part in parts) > LARGEST_PATTERN:
            raise ValueError(f"a pattern may have {LARGEST_PATTERN:,} parts at most")
        if any(part.depth > DEEPEST_CLASSES for part in parts):
            raise ValueError(f"classes may be built on one another {DEEPEST_CLASSES} deep at most")

    def definition(self) -> Node:
        node = self._choice()
        self._end([node])
        return node

    def pattern(self) -> tuple[list[Node], dict[str, int]]:
        parts: list[Node] = []
        labels: dict[str, int] = {}
        while self._lexemes[-1] not in ("", "|", ")"):
            label = self._take("1:", "2:", "3:")[:1]
            parts.append(self._repeated())
            if label in labels:
                raise ValueError(f"'{label}:' is used twice")
            if label:
                self._single(parts[-1], f"{label}:")
                labels[label] = len(parts) - 1
        self._end(parts)
        if not {"1", "2"} <= labels.keys():
            raise ValueError("a pattern marks its two words with '1:' and '2:'")
        if "3" in labels and labels["3"] == max(labels.values()):
            raise ValueError("'3:' stands between '1:' and '2:', or before both")
        return parts, labels

    def _choice(self) -> Node:
        options = self._separated("|", self._sequence)
        return self._classes.counted(group("|", options)) if options[1:] else options[0]

    def _sequence(self) -> Node:
        parts = [self._repeated()]
        while self._lexemes[-1] not in ("", "|", ")"):
            parts.append(self._repeated())
        return group(" ", parts)

    def _repeated(self) -> Node:
        node, *others = self._separated("&", self._atom)
        if others:
            tests = [self._single(each, "&") for each in (node, *others)]
            node = self._classes.counted(combined(and_, tests))
        operator = self._take("?", "*", "+")
        return group(operator, [node]) if operator else node

    @staticmethod
    def _single(node: Node, operator: str) -> Test:
        if not isinstance(node, Test):
            raise ValueError(f"'{operator}' needs something that matches exactly one token")
        return node

    def _atom(self) -> Node:
        negated = self._take("!")
        node = self._bracketed() if self._take("(") else self._name()
        return self._classes.counted(self._single(node, "!").negated()) if negated else node

    def _bracketed(self) -> Node:
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise ValueError(f"brackets may nest {DEEPEST_NESTING} deep at most")
        node = self._choice()
        if not self._take(")"):
            raise ValueError("a ')' is missing")
        self._depth -= 1
        return node

    def _name(self) -> Node:
        if not self._lexemes[-1]:
            raise ValueError("the line ends too soon")
        name = self._lexemes.pop()
        if name in self._classes.named:
            return self._classes.named[name]
        tag = name[1:-1] if name[0] == "<" and len(name) > 2 else name
        if name == "edge":
            return Test(1 << EDGE)
        if name[0] == '"' and len(name) > 2:
            return Test(0, {fold(name[1:-1]): ANY_TAG})
        if tag in TAG_IDS:
            return Test(
                sum(1 << bit for each, bit in TAG_IDS.items() if tag in (each, main_tag(each)))
            )
        raise ValueError(f"'{name}' is not a tag, a quoted word or a class defined above")


def parse_grammar(text: str) -> list[Pattern]:
    """The grammar's patterns. Raises a ThesaurusError that names the line of a mistake."""
    lines = [re.sub(r"(^|\s)#.*", "", line).strip() for line in text.split("\n")]
    classes, size = _Classes(), 0
    patterns: list[Pattern] = []
    heading = None
    for number, line in enumerate(lines, 1):
        try:
            if line.startswith("["):
                if not (heading := _HEADING.fullmatch(line)):
                    raise ValueError("a heading looks like [object-of / has-object]")
            elif definition := _DEFINITION.fullmatch(line):
                classes.named[definition[1]] = _Line(definition[2], classes).definition()
            elif line:
                if not heading:
                    raise ValueError(
                        "a pattern stands below a heading like [object-of / has-object]"
                    )
                patterns.append(Pattern(heading[1], heading[2], *_Line(line, classes).pattern()))
                size += sum(part.size for part in patterns[-1].parts)
                if size > LARGEST_GRAMMAR:
                    raise ValueError(f"a grammar may have {LARGEST_GRAMMAR:,} parts at most")
        except ValueError as error:
            raise ThesaurusError(f"The grammar has a mistake in line {number}: {error}.") from None
    if not patterns:
        raise ThesaurusError("The grammar has no patterns.")
    return patterns
