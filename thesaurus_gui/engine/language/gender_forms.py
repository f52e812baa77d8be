"""German forms for all genders, which count as the word without the mark: "Lehrer*innen"."""

import re

_JOINT, _WORD = r"(?:[*∗:_·]|/-?)", r"[^\W\d_]+"
# The groups are the stem and the ending, which may go on as a compound: "Lehrer*innenzimmer".
_FORM = re.compile(
    rf"""
    (?![Aa]u(?:ß|ss)en/)
    ( {_WORD} (?:-{_WORD})* (?<=\w\w) )
    ( (?: (?:{_JOINT}|['’]) (?i:innen) | \(-?(?i:innen\)|inn\)en) | /inn/en | (?<=[a-z])Innen )
      (?:{_WORD})? (?:-{_WORD})*
    | (?P<singular> {_JOINT} (?i:in) | \(-?in\) | (?<=[rt])In )
    | (?<=e) (?: {_JOINT} [nr] | \([nr]\) )  # "jede:r"
    | (?<=[nr]) (?: {_JOINT} e | \(e\) ) )  # "ein(e)"
    (?!-?\w)
    """,
    re.VERBOSE,
)
_MARK = re.compile(r"[*∗:_·'’)]|[/(]-?")


def gender_form_at(text: str) -> str:
    """The gender-marked form that the text begins with. Empty if there is none."""
    found = _FORM.match(text)
    # "In" is also a word, so it counts only after a noun.
    return found[0] if found and not (found["singular"] and found[1].islower()) else ""


def without_gender_mark(word: str) -> str:
    """Gives "Lehrerinnen" for "Lehrer*innen" and "LehrerInnen". Any other word stays as it is."""
    if gender_form_at(word) != word or not (found := _FORM.match(word)):
        return word
    stem, ending = found[1], _MARK.sub("", found[2])
    return stem + (ending if stem.isupper() else ending[0].lower() + ending[1:])
