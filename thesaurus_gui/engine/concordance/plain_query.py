"""Parses a query of plain words, which may hold the wildcards * and ?."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ..analysis.analyzer import tokenize
from ..language.language import Language
from ..language.spelling import lower, normalize
from ..words.lookup import split_pos
from .attributes import ALPHANUMERIC, is_alphanumeric
from .query import MOST_TOKENS, AttributeTest, Logic, Pattern, QueryError, TokenPattern, joined

_LETTER = r"[\pL\pM\pN]"
_WILDCARDS = {"*", "?"}
_PIECE = re.compile(r"\\[*?]|.")
_CLOSING_MARKS = re.compile(r"(?<=[\w*?])[,;:!.]+$")
Contractions = Mapping[str, Sequence[str]]  # The tokens that a treebank makes of a written word.


def parse_plain(query: str, language: Language, contractions: Contractions) -> Pattern:
    items = re.finditer(r"\S+", query)
    parts = [_item(normalize(item[0]), item.start(), language, contractions) for item in items]
    if (pattern := joined(" ", parts)).size > MOST_TOKENS:
        raise QueryError(f"The query is over the limit of {MOST_TOKENS} tokens", query)
    return pattern


def _item(text: str, position: int, language: Language, contractions: Contractions) -> Pattern:
    """What stands between two spaces."""
    if _WILDCARDS.isdisjoint(_PIECE.findall(text)):
        return _written(language, contractions, re.sub(r"\\([*?])", r"\1", text))
    stem = _CLOSING_MARKS.sub("", text)
    spellings = language.orthography.spellings_of(lower(stem))
    tokens: list[Pattern] = [_with_wildcards(_PIECE.findall(each), position) for each in spellings]
    return joined(" ", [joined("|", tokens), *map(_word, text[len(stem) :])])


def _with_wildcards(pieces: list[str], position: int) -> TokenPattern:
    def spelt(letter: str) -> AttributeTest:
        wildcards = {"*": f"{letter}*", "?": letter}
        expression = "".join(wildcards.get(piece) or re.escape(piece[-1]) for piece in pieces)
        return AttributeTest("lc", expression, is_literal=False, position=position)

    if not all(piece in _WILDCARDS or is_alphanumeric(piece) for piece in pieces):
        return TokenPattern(spelt(_LETTER))
    # This means the same, and is much quicker than an expression that lists all letters.
    return TokenPattern(Logic("&", (spelt("."), AttributeTest(ALPHANUMERIC, "True"))))


def _written(language: Language, contractions: Contractions, text: str) -> Pattern:
    """Our tokenizer makes two tokens of "don't", but a corpus with its own tokens may not have."""

    def whole_or_split(word: str) -> Pattern:
        whole = _word(*language.orthography.spellings_of(lower(word)))
        forms = contractions.get(lower(word))
        return joined("|", [whole, joined(" ", [*map(_word, forms)])]) if forms else whole

    *_, numbers, spellings = tokenize(np.frombuffer(text.encode(), np.uint8), language)
    readings = [whole_or_split(text)]
    if len(numbers) > 1 or (len(numbers) and spellings[numbers[0]] != text):
        readings.append(joined(" ", [whole_or_split(spellings[number]) for number in numbers]))
    lemma, pos = split_pos(text)
    if pos:
        lemma = language.orthography.standard(lemma)
        readings.append(
            TokenPattern(Logic("&", (AttributeTest("lemma", lemma), AttributeTest("pos", pos))))
        )
    return joined("|", readings)


def _word(*spellings: str) -> TokenPattern:
    tests = (AttributeTest(name, lower(each)) for each in spellings for name in ("lc", "lemma"))
    return TokenPattern(Logic("|", (*tests,)))
