"""English word forms: our table of them, and regular rules for the words it lacks."""

import re
from collections.abc import Callable

from .tags import POS_OF_TAG
from .word_tables import INFLECTIONS, listed_forms

_DEGREES = {"JJR": "more", "RBR": "more", "JJS": "most", "RBS": "most"}
# A word of one syllable whose last consonant doubles before an ending: "stop", "stopped".
_SHORT_STEM = r"^((?:[^aeiou]*|s?qu)[aeiou]([bdgklmnprtv]))$"
# Each rule is a pattern and its replacement. The first that matches is used.
_S = [(r"([^aeiou])y$", r"\1ies"), (r"(s|x|z|[cs]h)$", r"\1es"), (r"$", "s")]
_ED = [(r"e$", "ed"), (r"([^aeiou])y$", r"\1ied"), (_SHORT_STEM, r"\1\2ed"), (r"$", "ed")]
_ING = [(r"ie$", "ying"), (r"([^eoy])e$", r"\1ing"), (_SHORT_STEM, r"\1\2ing"), (r"$", "ing")]
_RULES = {
    "NNS": [(r"sis$", "ses"), (r"([^sui]s)$", r"\1"), *_S],
    "VBZ": _S,
    "VBD": _ED,
    "VBN": _ED,
    "VBG": _ING,
}
# A vowel letter that is not said as "you" or "w" (a union, a one), or a silent "h" (an hour).
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|ouija|one\b|once|u[bcfklrstv][aeiou]|uk|unani|uni(?![mn]|de|ll|r))[aeiouàáâéèê]"
    r"|hour|hono|honest|heir|x-"
)
_VOWEL_LETTER_NAMES = "AEFHILMNORSX"


def _regular(lemma: str, tag: str) -> str:
    pattern, ending = next(rule for rule in _RULES[tag] if re.search(rule[0], lemma))
    return re.sub(pattern, ending, lemma)


def inflect(lemma: str, tag: str, uses: Callable[[str], int] = lambda _: 0) -> str:
    """The lemma's form for a Penn tag.

    `uses` counts a spelling in the corpus. Of several spellings, the commonest is chosen.
    """
    if tag not in INFLECTIONS:
        return lemma
    if tag in _DEGREES:
        forms = [f for f in listed_forms(lemma, tag) if uses(f) or len(lemma) <= 6]
        return max(forms, key=uses, default=f"{_DEGREES[tag]} {lemma}")
    if " " in lemma:
        words = lemma.split(" ")
        head = 0 if tag != "NNS" else words.index("of", 1) - 1 if "of" in words[1:] else -1
        before, after = words[:head], words[head:][1:]

        def whole(form: str) -> str:
            return " ".join([*before, form, *after])

        return whole(inflect(words[head], tag, lambda form: uses(whole(form))))
    if forms := listed_forms(lemma, tag):
        return max(forms, key=uses)
    start, hyphen, last = lemma.rpartition("-")
    return f"{start}-{inflect(last, tag)}" if hyphen and last else _regular(lemma, tag)


def tag_of_form(form: str, lemma: str, pos: str) -> str:
    """The Penn tag of a form, judged by its spelling alone. Empty if it is not inflected."""
    if form == lemma:
        return ""
    tags = [tag for tag in INFLECTIONS if pos in ("x", POS_OF_TAG[tag])]
    listed = (tag for tag in tags if form in listed_forms(lemma, tag))
    return next(listed, "") or next((tag for tag in tags if form == inflect(lemma, tag)), "")


def article_for(text: str) -> str:
    """Whether "a" or "an" goes before the text."""
    first = re.split(r"[\s.-]", text)[0]
    if first.isupper() and len(first) <= 3:  # Read letter by letter: an MP, a UN body, an X-ray.
        return "an" if first[0] in _VOWEL_LETTER_NAMES else "a"
    return "an" if _VOWEL_SOUND.match(text.lower()) else "a"
