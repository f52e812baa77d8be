"""Whether an English noun is counted, and whether its dictionary form is already a plural."""

import re
from enum import Enum
from functools import cache, lru_cache

from .inflection import inflect
from .varieties import AMERICAN, respelt
from .word_lists import sections
from .word_tables import listed_forms, listed_lemmas, table

_PLURAL_ENDING = re.compile(r"(?<![siu])(?<!ic)s$")
_MASS_ENDING = re.compile(r"(?:ness|ism|ship|hood|ology|ics|ware|wear)$")


class Countability(Enum):
    """The values are those of the table that scripts/english_grammar.py writes."""

    COUNT = "c"  # Its singular needs an article: a bag.
    MASS = "m"  # It has neither a plural nor "a": luggage.
    SINGULAR = "s"  # It has "a", but no plural: a shame.
    BOTH = "b"  # Or nothing is known of it.
    PLURAL = "p"  # cattle, oxen, clothes
    STEM = "t"  # A corpus has "trouser" for "trousers".
    INVARIABLE = "i"  # series, sheep


@cache
def _listed() -> dict[str, str]:
    lists = sections("plural-nouns").items()
    return {noun: name for name, lines in lists for line in lines for noun in line.split()}


def _is_plural(noun: str) -> bool:
    if noun in _listed():
        return _listed()[noun] == "plural"
    if lemmas := listed_lemmas(noun, "n"):
        return noun not in lemmas or (
            bool(_PLURAL_ENDING.search(noun)) and listed_forms(noun, "NNS")[:1] in ([], [noun])
        )
    is_participle = noun.endswith("ed") and noun not in (listed_lemmas(noun, "v") or [noun])
    return is_participle or bool(_PLURAL_ENDING.search(noun))  # "The governed" are many.


@lru_cache(maxsize=10_000)
def countability(noun: str) -> Countability:
    """Of a lower-case word. For a phrase, ask about its head."""
    if _listed().get(noun) == "stem":
        return Countability.STEM
    if _is_plural(noun):
        return Countability.PLURAL
    if _listed().get(noun) == "either" or (inflect(noun, "NNS") == noun and noun[-1] != "s"):
        return Countability.INVARIABLE
    if code := table("countability").row(respelt(noun, AMERICAN, "n")):
        return Countability(code)
    is_mass = _MASS_ENDING.search(noun) and listed_forms(noun, "NNS")[:1] in ([], [noun])
    return Countability.MASS if is_mass else Countability.BOTH
