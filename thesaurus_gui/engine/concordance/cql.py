"""Parses CQL, the query language of the Corpus Workbench and Sketch Engine."""

import re
from functools import cache
from typing import Any

from ..base.resources import resource_text
from ..language.spelling import normalize
from .attributes import ATTRIBUTES
from .query import (
    DEEPEST_NESTING,
    MOST_TOKENS,
    AttributeTest,
    Compound,
    Condition,
    Edge,
    Logic,
    ParsedQuery,
    Pattern,
    QueryError,
    TokenPattern,
    joined,
    leaves_of,
)
from .strategies import STRATEGIES

SIMILAR = "similar"
# What to say is missing, given the terminals that could have come next. The first that fits wins.
_MISSING = (
    ("SIGN", "= or != should follow the attribute"),
    ("LSQB", 'a token should follow, such as [lemma="tax"], "tax" or []'),
    ("STRING", 'a value in straight quotation marks should follow, such as "tax"'),
    ("NAME", 'a condition should follow, such as lemma="tax"'),
    ("RSQB", "a ] should close the token, or & or | should join its conditions"),
    ("RPAR", "a ) is missing"),
)
# What to say of text that cannot stand where it does, by how it begins. The first that fits wins.
_UNEXPECTED = {
    r"[“”„‘’‚«»]": 'a value needs straight quotation marks, as in "tax"',
    r"<": "structures other than <s> and </s> are not supported. For documents use a subcorpus, "
    "and for a word with angle brackets use quotation marks",
    r"within\b": "within is not supported, but for a closing 'within s'",
    r"::|&\s*\w+\.": "global conditions are not supported",
    r"\w+:(?!:)|@": "labels and targets are not supported. Without them, the same tokens match",
    r"(meet|union|MU|TAB)\b": "meet, union and TAB are not supported. Use []{0,3} for a gap, | for "
    "alternatives, or a filter for a word nearby",
    r"(!\s*|not\s+)?(containing|within)\b|cut\s+\d|expand\s.*to\b|show\s.*\.\.|/\w+\[": (
        "containing, cut, expand, show and macros are not supported"
    ),
    r"\w+\s*!?=": 'a condition stands in square brackets, as in [lemma="tax"]',
    r"\w": 'in CQL a word needs quotation marks, as in "tax"',
}
_QUOTED_QUERY = re.compile(rf"\[\s*({'|'.join(ATTRIBUTES)})\s*!?=")


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(resource_text("cql.lark"), parser="lalr", propagate_positions=True)


def parse_cql(query: str) -> ParsedQuery:
    """Raises `QueryError` at the first mistake."""
    from lark import UnexpectedInput

    try:
        tree = _parser().parse(query)
    except UnexpectedInput as error:
        raise _syntax_error(query, error) from None
    *modifiers, body = tree.children
    pattern = _QueryBuilder(query).pattern(body, 0)
    _check_edges(query, pattern, is_first=True, is_last=True)
    if not any(isinstance(leaf, TokenPattern) for leaf in leaves_of(pattern)):
        raise QueryError("The query needs a token, as in <s> []", query, body.meta.start_pos)
    if not modifiers:
        return ParsedQuery(pattern)
    if (strategy := modifiers[0].strip("(?)").strip().lower()) not in STRATEGIES:
        problem = f"There is no strategy '{strategy}'. Choose from: {', '.join(STRATEGIES)}"
        raise QueryError(problem, query, modifiers[0].start_pos)
    return ParsedQuery(pattern, strategy)


def _check_edges(query: str, pattern: Pattern, is_first: bool, is_last: bool) -> None:
    if isinstance(pattern, Edge) and not (is_first if pattern.is_start else is_last):
        problem = "A match lies within one sentence, so <s> can only begin it and </s> only end it"
        raise QueryError(problem, query, pattern.position)
    if isinstance(pattern, Compound):
        for number, part in enumerate(pattern.parts, 1):
            is_alone, is_row = pattern.operator in "|?", pattern.operator == " "
            opens = is_alone or (is_row and number == 1)
            closes = is_alone or (is_row and number == len(pattern.parts))
            _check_edges(query, part, is_first and opens, is_last and closes)


def _syntax_error(query: str, error: Any) -> QueryError:
    is_cut_short = getattr(getattr(error, "token", None), "type", "") == "$END"
    position = len(query.rstrip()) if is_cut_short else error.pos_in_stream
    rest, expected = query[position:], error.interactive_parser.accepts()
    known = [text for opening, text in _UNEXPECTED.items() if re.match(opening, rest)]
    is_between_tokens = "LSQB" in expected
    if rest.startswith(("'", '"')) and "STRING" in expected:
        problem = "this quotation mark is never closed"
    elif (is_between_tokens or not rest[:1].isascii()) and known:
        problem = known[0]
    elif rest.startswith("{") and "REPEAT" in expected:
        problem = "a repetition looks like {2}, {0,3} or {1,}"
    elif is_cut_short and "RPAR" in expected:
        problem = "a ) is missing"
    else:
        fitting = (text for terminal, text in _MISSING if terminal in expected)
        problem = next(fitting, "the query should end here")
    return QueryError(f"The query has a mistake: {problem}", query, position)


class _QueryBuilder:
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
        if tree.data == "edge":
            return Edge("/" not in tree.children[0], tree.meta.start_pos)
        if tree.data == "value":
            if _QUOTED_QUERY.match(tree.children[0], 1):
                problem = "The query itself is in quotation marks. Leave the outer ones out"
                raise QueryError(problem, self._query, tree.meta.start_pos)
            return TokenPattern(self._comparison("word", "=", tree))
        if tree.data == "token":
            return TokenPattern(*(self._condition(each, depth + 1) for each in tree.children))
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

    def _comparison(self, name: str, sign: str, value: Any) -> AttributeTest:
        string, *flags = value.children
        if flags and flags[0] != "%c":
            problem = "The only flag is %c, which ignores letter case"
            raise QueryError(problem, self._query, flags[0].start_pos)
        # As in CQP, a value's own quotation mark may be doubled instead of escaped.
        text = re.sub(rf"(\\.)|({string[0]})\2", r"\1\2", string[1:-1])
        text, is_literal = normalize(text), sign.endswith("==") or name == SIMILAR
        if is_literal:
            text = re.sub(r"""\\([\\"'])""", r"\1", text)
        return AttributeTest(name, text, is_literal, bool(flags), string.start_pos)
