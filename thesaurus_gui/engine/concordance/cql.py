"""Parses CQL, the query language of the Corpus Workbench and Sketch Engine."""

import re
from functools import cache
from typing import Any

from ..language.spelling import normalize
from .attributes import ATTRIBUTES
from .query import (
    DEEPEST_NESTING,
    MOST_TOKENS,
    Comparison,
    Compound,
    Condition,
    Logic,
    Pattern,
    QueryError,
    Token,
    joined,
)

SIMILAR = "similar"
_GRAMMAR = r"""
start: choice _WITHIN_SENTENCE? ";"?
?choice: sequence ("|" sequence)*
?sequence: repeat+
?repeat: item REPEAT?
?item: token | value | "(" choice ")"
token: "[" either? "]"
?either: both ("|" both)*
?both: test ("&" test)*
?test: comparison | negation | "(" either ")"
negation: "!" test
comparison: NAME SIGN value
value: STRING FLAGS?

REPEAT: /[?*+]|\{\s*([0-9]+|[0-9]*\s*,\s*[0-9]*)\s*\}/
SIGN: /!?==?/
NAME: /[^\W\d]\w*/
STRING: /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/
FLAGS: /%\w*/
_WITHIN_SENTENCE: /within\s*(s\b|<s\s*\/>)/
%ignore /\s+/
"""
# What to say is missing, given the terminals that could have come next. The first that fits wins.
_MISSING = (
    ("SIGN", "= or != should follow the attribute"),
    ("LSQB", 'a token should follow, such as [lemma="tax"], "tax" or []'),
    ("STRING", 'a value in straight quotation marks should follow, such as "tax"'),
    ("NAME", 'a condition should follow, such as lemma="tax"'),
    ("RSQB", "a ] should close the token, or & or | should join its conditions"),
    ("RPAR", "a ) is missing"),
)
_LEFT_OUT = re.compile(r"<|within\b|containing\b|meet\b|union\b|\w+:|::|@")


def is_cql(query: str) -> bool:
    return query.lstrip("( \t\n").startswith(("[", '"'))


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", propagate_positions=True)


def parse_cql(query: str) -> Pattern:
    """Raises `QueryError` at the first mistake."""
    from lark import UnexpectedInput

    try:
        tree = _parser().parse(query)
    except UnexpectedInput as error:
        raise _syntax_error(query, error) from None
    return _Reader(query).pattern(tree.children[0], 0)


def _syntax_error(query: str, error: Any) -> QueryError:
    is_cut_short = getattr(getattr(error, "token", None), "type", "") == "$END"
    position = len(query.rstrip()) if is_cut_short else error.pos_in_stream
    rest, expected = query[position:], error.interactive_parser.accepts()
    if rest.startswith(("'", '"')) and "STRING" in expected:
        problem = "this quotation mark is never closed"
    elif "LSQB" in expected and _LEFT_OUT.match(rest):
        problem = "structures, labels, within, containing and meet are not supported"
    elif rest.startswith("{") and "REPEAT" in expected:
        problem = "a repetition looks like {2}, {0,3} or {1,}"
    elif is_cut_short and "RPAR" in expected:
        problem = "a ) is missing"
    else:
        fitting = (text for terminal, text in _MISSING if terminal in expected)
        problem = next(fitting, "the query should end here")
    return QueryError(f"The query has a mistake: {problem}", query, position)


class _Reader:
    """Turns the parser's tree into a pattern, and holds it to the limits."""

    def __init__(self, query: str) -> None:
        self._query = query

    def _check_depth(self, tree: Any, depth: int) -> None:
        if depth > DEEPEST_NESTING:
            problem = f"The query is nested more than {DEEPEST_NESTING} deep"
            raise QueryError(problem, self._query, tree.meta.start_pos)

    def _check_size(self, size: int, position: int) -> None:
        if size > MOST_TOKENS:
            problem = f"With its repetitions, the query is over the limit of {MOST_TOKENS} tokens"
            raise QueryError(problem, self._query, position)

    def pattern(self, tree: Any, depth: int) -> Pattern:
        self._check_depth(tree, depth)
        if tree.data == "value":
            return Token(self._comparison("word", "=", tree))
        if tree.data == "token":
            return Token(*(self._condition(each, depth + 1) for each in tree.children))
        if tree.data == "repeat":
            return self._repeated(self.pattern(tree.children[0], depth + 1), tree.children[1])
        parts = [self.pattern(each, depth + 1) for each in tree.children]
        self._check_size(sum(part.size for part in parts), tree.meta.start_pos)
        return joined("|" if tree.data == "choice" else " ", parts)

    def _repeated(self, part: Pattern, repeat: Any) -> Pattern:
        if repeat in ("?", "*", "+"):
            return Compound(str(repeat), (part,))
        low, comma, high = (piece.strip() for piece in repeat[1:-1].partition(","))
        fewest = int(low or 0)
        most = fewest if not comma else int(high) if high else None
        if most is not None and (most < fewest or not most):
            problem = "The upper bound must be at least 1, and no less than the lower"
            raise QueryError(problem, self._query, repeat.start_pos)
        self._check_size(part.size * (most or fewest + 1), repeat.start_pos)
        if most is None:
            return joined(" ", [*[part] * fewest, Compound("*", (part,))])
        return joined(" ", [*[part] * fewest, *[Compound("?", (part,))] * (most - fewest)])

    def _condition(self, tree: Any, depth: int) -> Condition:
        self._check_depth(tree, depth)
        if tree.data != "comparison":
            operator = {"either": "|", "both": "&", "negation": "!"}[tree.data]
            return Logic(operator, tuple(self._condition(c, depth + 1) for c in tree.children))
        name, sign, value = tree.children
        if name not in (known := (*ATTRIBUTES, SIMILAR)):
            problem = f"There is no attribute '{name}'. Choose from: {', '.join(known)}"
            raise QueryError(problem, self._query, name.start_pos)
        comparison = self._comparison(str(name), sign, value)
        return Logic("!", (comparison,)) if sign.startswith("!") else comparison

    def _comparison(self, name: str, sign: str, value: Any) -> Comparison:
        string, *flags = value.children
        if flags and flags[0] != "%c":
            problem = "The only flag is %c, which ignores letter case"
            raise QueryError(problem, self._query, flags[0].start_pos)
        text, is_literal = normalize(string[1:-1]), sign.endswith("==") or name == SIMILAR
        if is_literal:
            text = re.sub(r"""\\([\\"'])""", r"\1", text)
        return Comparison(name, text, is_literal, bool(flags), string.start_pos)
