"""What decides between "le", "la" and "l'": a word's first sound, and a noun's gender."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from functools import cache

from ..base.resources import resource, resource_text

MASCULINE, FEMININE = "Masc", "Fem"
GENDERS_FILE = resource("french/genders.txt")
# The determiners that tell a noun's gender. "Mon" does not, since it also stands in "mon amie".
GENDER_OF_DETERMINER = {
    **dict.fromkeys(("le", "un", "du", "au", "ce", "cet", "aucun"), MASCULINE),
    **dict.fromkeys(("la", "une", "cette", "ma", "ta", "sa", "aucune"), FEMININE),
}
MAJORITY = 0.85  # With less, a noun has both genders, as "élève" and "livre" have.
_FEWEST_ALIKE, _LONGEST_ENDING = 4, 5
_VOWEL_OR_H = re.compile("[aàâäæeéèêëiîïoôöœuùûüyh]")


@cache
def _no_elision() -> re.Pattern[str]:
    lines = resource_text("french/no-elision.txt").split("\n")
    starts = " ".join(line for line in lines if not line.startswith("#")).split()
    return re.compile("|".join(starts).replace("$", r"\b"))


def elides(text: str) -> bool:
    """Whether "le" becomes "l'" before it: it begins with a vowel or a mute h."""
    text = text.lower()
    return bool(_VOWEL_OR_H.match(text)) and (text == "yeux" or not _no_elision().match(text))


def prevailing(genders: Iterable[str]) -> str | None:
    counts = Counter(genders)
    return next((each for each, n in counts.items() if n >= MAJORITY * counts.total()), None)


@cache
def _genders() -> dict[str, str]:
    """Genders, keyed and sorted by the reversed noun. A noun with both genders has ""."""
    rows = (line.split("\t") for line in GENDERS_FILE.read_text(encoding="utf-8").splitlines())
    return dict(sorted((noun[::-1], gender) for noun, gender in rows))


def gender_of(noun: str) -> str | None:
    """The noun's listed gender, or else that of listed nouns with its ending, if they agree."""
    genders, backwards = _genders(), noun[::-1]
    if backwards in genders:
        return genders[backwards] or None
    nouns = list(genders)
    for length in range(min(_LONGEST_ENDING, len(noun)), 0, -1):
        ending = backwards[:length]
        alike = nouns[bisect_left(nouns, ending) : bisect_left(nouns, f"{ending}\uffff")]
        if len(alike) >= _FEWEST_ALIKE:
            return prevailing(map(genders.__getitem__, alike)) or None
    return None
