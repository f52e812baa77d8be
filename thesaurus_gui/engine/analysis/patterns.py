"""Parses a relation grammar: named classes, and tag patterns under each relation's heading."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ..base.errors import ThesaurusError
from ..language.spelling import fold
from ..language.tags import TAG_IDS, TAGS

EDGE = len(TAGS)  # The row, in a token test, of the sentence's start and end.
LARGEST_PATTERN = 2_000  # token tests, with the classes written out
DEEPEST_NESTING = 30

_LEXEME = re.compile(r'"[^"\s]+"|<[^>\s]+>|[123]:|[A-Za-z][\w$]*|\S')
_HEADING = re.compile(r"\[\s*([\w-]+)\s*/\s*([\w-]+)\s*\]")
_DEFINITION = re.compile(r"([a-z]\w*)\s*=(.*)")


@dataclass(frozen=True, eq=False)
class Test:
    """Matches one token. A row per tag; column 0 for any word that the grammar does not quote."""

    accepts: np.ndarray
    size: int = 1


@dataclass(frozen=True)
class Group:
    operator: str  # " " for a sequence, or one of | ? * +
    parts: tuple["Node", ...]
    size: int


Node: TypeAlias = Test | Group


def group(operator: str, parts: list[Node]) -> Node:
    if len(parts) == 1 and operator in " |":
        return parts[0]
    tests = [part.accepts for part in parts if isinstance(part, Test)]
    if operator == "|" and len(tests) == len(parts):
        return Test(np.logical_or.reduce(tests))
    return Group(operator, tuple(parts), 1 + sum(part.size for part in parts))


@dataclass(frozen=True)
class Pattern:
    relation: str
    inverse: str
    parts: list[Node]
    labels: dict[str, int]  # Which part is "1", "2" and, if there is one, "3".


class _Line:
    """A recursive-descent parser of one line."""

    def __init__(self, text: str, classes: dict[str, Node], words: dict[str, int]) -> None:
        self._lexemes = [*_LEXEME.findall(text), ""][::-1]
        self._classes, self._words = classes, words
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
        if "3" in labels and sorted(labels.values())[1] != labels["3"]:
            raise ValueError("'3:' stands between '1:' and '2:'")
        return parts, labels

    def _choice(self) -> Node:
        return group("|", self._separated("|", self._sequence))

    def _sequence(self) -> Node:
        parts = [self._repeated()]
        while self._lexemes[-1] not in ("", "|", ")"):
            parts.append(self._repeated())
        return group(" ", parts)

    def _repeated(self) -> Node:
        node, *others = self._separated("&", self._atom)
        if others:
            node = Test(np.logical_and.reduce([self._single(n, "&") for n in (node, *others)]))
        operator = self._take("?", "*", "+")
        return group(operator, [node]) if operator else node

    @staticmethod
    def _single(node: Node, operator: str) -> np.ndarray:
        if not isinstance(node, Test):
            raise ValueError(f"'{operator}' needs something that matches exactly one token")
        return node.accepts

    def _atom(self) -> Node:
        negated = self._take("!")
        node = self._bracketed() if self._take("(") else self._name()
        return Test(~self._single(node, "!")) if negated else node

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
        if name in self._classes:
            return self._classes[name]
        accepts = np.zeros((EDGE + 1, len(self._words) + 1), bool)
        tag = name[1:-1] if name[0] == "<" and len(name) > 2 else name
        if name == "edge":
            accepts[EDGE] = True
        elif name[0] == '"' and len(name) > 2:
            accepts[:EDGE, self._words[fold(name[1:-1])]] = True
        elif tag in TAG_IDS:
            accepts[TAG_IDS[tag]] = True
        else:
            raise ValueError(f"'{name}' is not a tag, a quoted word or a class defined above")
        return Test(accepts)


def parse_grammar(text: str) -> tuple[list[Pattern], dict[str, int]]:
    """The patterns, and each quoted word's column in their tests."""
    lines = [re.sub(r"(^|\s)#.*", "", line).strip() for line in text.split("\n")]
    lexemes = (lexeme for line in lines for lexeme in _LEXEME.findall(line))
    quoted = {fold(lexeme[1:-1]) for lexeme in lexemes if lexeme[0] == '"'}
    words = {word: column for column, word in enumerate(sorted(quoted), 1)}
    classes: dict[str, Node] = {}
    patterns: list[Pattern] = []
    heading = None
    for number, line in enumerate(lines, 1):
        try:
            if line.startswith("["):
                if not (heading := _HEADING.fullmatch(line)):
                    raise ValueError("a heading looks like [object-of / has-object]")
            elif definition := _DEFINITION.fullmatch(line):
                classes[definition[1]] = _Line(definition[2], classes, words).definition()
            elif line:
                if not heading:
                    raise ValueError(
                        "a pattern stands below a heading like [object-of / has-object]"
                    )
                patterns.append(
                    Pattern(heading[1], heading[2], *_Line(line, classes, words).pattern())
                )
        except ValueError as error:
            raise ThesaurusError(f"The grammar has a mistake in line {number}: {error}.") from None
    if not patterns:
        raise ThesaurusError("The grammar has no patterns.")
    return patterns, words
