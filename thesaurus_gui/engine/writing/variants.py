"""Another spelling of a word is not another word: "color" is no replacement for "colour"."""

import re

from ..language.spelling import fold
from ..model.model import Model

# Each rule makes the British and the American spelling alike.
_ENGLISH = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"[-.' ]", ""),
        (r"(?<=\w\w)our", "or"),
        (r"(?<=\w\w[iy])s(?=e|ing|ation)", "z"),
        (r"(?<=\w[tb])re(?=s?$)", "er"),
        (r"(?<=\w\w)ence(?=s?$)", "ense"),
        (r"(?<=\w\w\w)ll", "l"),
        (r"dgement", "dgment"),
        (r"ogue(?=s?$)", "og"),
        (r"[ao]e(?=\w\w\w)", "e"),
        (r"(?<=\w\w\w)ical$", "ic"),
        (r"^forego", "forgo"),
        (r"^forewent", "forwent"),
        (r"gramme(?=s?$)", "gram"),
        (r"^grey", "gray"),
    )
]


class SeenSpellings:
    """A set of words in which the British and the American spelling count as one."""

    def __init__(self, model: Model, first: str) -> None:
        self._rules = _ENGLISH if model.manifest.settings.analysed_as.is_english else []
        self._seen: set[str] = set()
        self.add(first)

    def add(self, text: str) -> bool:
        """Returns whether the word is new."""
        key = fold(text)
        for pattern, plain in self._rules:
            key = pattern.sub(plain, key)
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new
