"""Another spelling of a word is not another word: "color" is no replacement for "colour"."""

import re
from collections.abc import Callable
from functools import lru_cache

from ..language.inflection import inflect
from ..language.lemmas import english_lemma
from ..language.spelling import fold, unaccented
from ..language.varieties import first_spelling
from ..model.model import Model

# Each rule makes two spellings alike, also for the words that the table of spellings lacks.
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


@lru_cache(maxsize=20_000)
def english_key(text: str) -> str:
    """The same for all spellings of an English word or phrase."""
    key = " ".join(map(first_spelling, unaccented(fold(text)).split(" ")))
    for pattern, plain in _ENGLISH:
        key = pattern.sub(plain, key)
    return key


class SeenSpellings:
    """A set of words in which the spellings of an English word count as one."""

    def __init__(self, model: Model, first: str) -> None:
        is_english = model.manifest.settings.analysed_as.is_english
        self._key: Callable[[str], str] = english_key if is_english else fold
        self._seen = {self._key(first)}
        if is_english:  # A corpus may have "apps" as a word of its own.
            word = unaccented(fold(first))
            singular = english_lemma(word, "NNS", lambda _: True)
            self._seen |= {self._key(singular), self._key(inflect(word, "NNS"))}

    def add(self, text: str) -> bool:
        """Returns whether the word is new."""
        key = self._key(text)
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new
