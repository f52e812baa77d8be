"""The built-in stop lists."""

from functools import cache

from ..base.resources import resource
from .spelling import fold

# The library's English has content words, its Greek is ancient, and the other two are garbled.
_OWN_LISTS = ("en", "el", "he", "tr")


@cache
def built_in_stop_words(language: str) -> frozenset[str]:
    """Empty for a language without a list."""
    if language in _OWN_LISTS:
        return frozenset(resource(f"stop-words/{language}.txt").read_text(encoding="utf-8").split())
    import stop_words

    if language not in stop_words.LANGUAGE_MAPPING:
        return frozenset()
    return frozenset(map(fold, stop_words.get_stop_words(language)))
