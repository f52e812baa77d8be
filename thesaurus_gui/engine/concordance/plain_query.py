"""Parses a query of plain words, which may hold the wildcards * and ?."""

import re

import numpy as np

from ..analysis.analyzer import tokenize
from ..language.language import Language
from ..language.spelling import lower, normalize
from ..words.lookup import split_pos
from .attributes import ALPHANUMERIC, is_alphanumeric
from .query import MOST_TOKENS, Comparison, Logic, Pattern, QueryError, Token, joined

_LETTER = r"[\pL\pM\pN]"
_WILDCARDS = {"*", "?"}
_PIECE = re.compile(r"\\[*?]|.")
_CLOSING_MARKS = re.compile(r"(?<=[\w*?])[,;:!.]+$")


def parse_plain(query: str, language: Language) -> Pattern:
    parts = [
        _item(normalize(item[0]), item.start(), language) for item in re.finditer(r"\S+", query)
    ]
    if (pattern := joined(" ", parts)).size > MOST_TOKENS:
        raise QueryError(f"The query is over the limit of {MOST_TOKENS} tokens", query)
    return pattern


def _item(text: str, position: int, language: Language) -> Pattern:
    """What stands between two spaces."""
    if _WILDCARDS.isdisjoint(_PIECE.findall(text)):
        return _written(re.sub(r"\\([*?])", r"\1", text), language)
    stem = _CLOSING_MARKS.sub("", text)
    token = _with_wildcards(_PIECE.findall(lower(stem)), position)
    return joined(" ", [token, *map(_word, text[len(stem) :])])


def _with_wildcards(pieces: list[str], position: int) -> Token:
    def spelt(letter: str) -> Comparison:
        wildcards = {"*": f"{letter}*", "?": letter}
        expression = "".join(wildcards.get(piece) or re.escape(piece[-1]) for piece in pieces)
        return Comparison("lc", expression, is_literal=False, position=position)

    if not all(piece in _WILDCARDS or is_alphanumeric(piece) for piece in pieces):
        return Token(spelt(_LETTER))
    # This means the same, and is much quicker than an expression that lists all letters.
    return Token(Logic("&", (spelt("."), Comparison(ALPHANUMERIC, "True"))))


def _written(text: str, language: Language) -> Pattern:
    """Our tokenizer makes two tokens of "don't", but a corpus with its own tokens may not have."""
    *_, numbers, spellings = tokenize(np.frombuffer(text.encode(), np.uint8), language)
    readings: list[Pattern] = [_word(text)]
    if len(numbers) > 1:
        readings.append(joined(" ", [_word(spellings[number]) for number in numbers]))
    lemma, pos = split_pos(text)
    if pos:
        readings.append(Token(Logic("&", (Comparison("lemma", lemma), Comparison("pos", pos)))))
    return joined("|", readings)


def _word(text: str) -> Token:
    return Token(Logic("|", (Comparison("lc", lower(text)), Comparison("lemma", lower(text)))))
