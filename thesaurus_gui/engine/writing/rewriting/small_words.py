"""The English article before a replacement, and the possessive ending after it."""

import re

from ...language.inflection import article_for
from ..marked import MarkedWord
from ..plain_text import is_title, without_markup
from ..word_classes import grammar_words
from .rewriter import Edit

_ARTICLE = re.compile(r"(?<![\w'’-])an?(?=\s[\s\"'“‘«(\[]*\Z)", re.IGNORECASE)
_LAST_WORD = re.compile(r"([\w,]*)\s*\Z")
_POSSESSIVE = re.compile(r" *(['’ʼ])([sS]?)(?!\w)")
_OPEN_QUOTE = re.compile(r"(?<!\w)['‘](?:[^'’]|['’](?=\w))*\Z")


class IndefiniteArticle:
    """An "a" or "an" straight before the word, perhaps with markup between."""

    def __init__(self, marked: MarkedWord) -> None:
        plain = without_markup(marked.sentence)
        before = plain[: marked.span[0]]
        self._old = _ARTICLE.search(before)
        self._is_all_capitals = before.isupper() and marked.text.isupper()
        if self._old and self._old[0] == "A":
            previous = _LAST_WORD.findall(before[: self._old.start()])[0]
            has_capitals = self._is_all_capitals or is_title(plain)
            if previous.lower() in grammar_words()["lettered"] or (previous and not has_capitals):
                self._old = None  # It is a letter, as in "vitamin A".

    def edits(self, text: str) -> list[Edit]:
        if not (old := self._old):
            return []
        is_all_capitals = self._is_all_capitals and text.isupper()
        article = article_for(text.lower() if is_all_capitals else text)
        new = article.upper() if is_all_capitals else old[0][0] + article[1:]
        return [] if new == old[0] else [Edit(*old.span(), new)]


class Possessive:
    """An ending straight after the word, or after the markup that closes it."""

    def __init__(self, marked: MarkedWord) -> None:
        start, end = marked.span
        plain = without_markup(marked.sentence)
        old = _POSSESSIVE.match(plain, end)
        is_apart = old and " " in marked.sentence[end : old.start(1)]
        needs_s = marked.text[-1] not in "sS" or _OPEN_QUOTE.search(plain, 0, start)
        closes_quotation = old and not old[2] and needs_s
        self._old = None if is_apart or closes_quotation else old

    def edits(self, text: str, is_plural: bool) -> list[Edit]:
        if not (old := self._old):
            return []
        needs_s = not (is_plural and text[-1] in "sS")
        if needs_s == bool(old[2]):
            return []
        ending = ("S" if text.isupper() and len(text) > 3 else "s") * needs_s
        return [Edit(old.start(1), old.end(), old[1] + ending)]
