"""English word forms: our table of them, and regular rules for the words it lacks."""

import re
from collections.abc import Callable
from functools import cache

from .tags import POS_OF_TAG
from .word_lists import sections
from .word_tables import INFLECTIONS, listed_forms

_DEGREES = {"JJR": "more", "RBR": "more", "JJS": "most", "RBS": "most"}
# A word of one syllable whose last consonant doubles before an ending: "stop", "stopped".
_SHORT_STEM = r"^((?:[^aeiou]*|s?qu)[aeiou]([bdgklmnprtv]))$"
# Each rule is a pattern and its replacement. The first that matches is used.
_S = [(r"([^aeiou])y$", r"\1ies"), (r"(s|x|z|[cs]h)$", r"\1es"), (r"$", "s")]
_ED = [
    (r"e$", "ed"),
    (r"ic$", "icked"),
    (r"([^aeiou])y$", r"\1ied"),
    (_SHORT_STEM, r"\1\2ed"),
    (r"$", "ed"),
]
_ING = [
    (r"ie$", "ying"),
    (r"ic$", "icking"),
    (r"([^eoy])e$", r"\1ing"),
    (_SHORT_STEM, r"\1\2ing"),
    (r"$", "ing"),
]
_RULES = {
    "NNS": [
        (r"sis$", "ses"),
        (r"([^sui]s|fish)$", r"\1"),
        (r"(?<!hu)(?<!sha)(?<!talis)(?<!ger)(?<!ro)(?<!otto)(?<!cai)man$", "men"),
        (r"(wi|kni)fe$", r"\1ves"),
        (r"(shel|wol|lea|loa|thie|cal|hal)f$", r"\1ves"),
        (r"child$", "children"),
        (r"mouse$", "mice"),
        (r"tooth$", "teeth"),
        *_S,
    ],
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
# A noun phrase's head stands before these: "points of view", "sisters-in-law", "ladies in waiting".
_AFTER_HEAD = re.compile(r"[ -](?:of|in|at|on|for|to|de)[ -]|$")
_VOWEL_LETTER_NAMES = "AEFHILMNORSX"


@cache
def _usual_forms() -> dict[tuple[str, str], str]:
    """By lemma and tag."""
    forms: dict[tuple[str, str], str] = {}
    for section, tags in (("verbs", ("VBD", "VBN")), ("nouns", ("NNS",))):
        for lemma, *own in map(str.split, ",".join(sections("usual-forms")[section]).split(",")):
            forms |= {(lemma, tag): form for tag, form in zip(tags, own, strict=True)}
    return forms


def noun_head(phrase: str) -> tuple[str, str, str]:
    """The word that takes a noun phrase's number, between what stands before and after it."""
    end = next(_AFTER_HEAD.finditer(phrase)).start()
    start = phrase.rfind(" ", 0, end) + 1
    return phrase[:start], phrase[start:end], phrase[end:]


def _verb_head(phrase: str) -> tuple[str, str]:
    head, space, rest = phrase.partition(" ")
    return head, space + rest


def verb_tags(form: str, lemma: str) -> list[str]:
    """All that a verb's spelling may be: VB, VBD and VBN for "put"."""
    tags = ("VBD", "VBN", "VBG", "VBZ")
    found = [tag for tag in tags if form in (*listed_forms(lemma, tag), inflect(lemma, tag))]
    if form == lemma:  # "Plead" and "fit" are seldom pasts.
        return ["VB", *(tag for tag in found if form == inflect(lemma, tag))]
    if form.endswith(("ed", "t")) and found in (["VBD"], []):  # The table has only "has learnt".
        is_regular = form == _regular(lemma, "VBD") or not found
        return ["VBD", "VBN"] if is_regular else found
    return found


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
    if usual := _usual_forms().get((lemma, tag)):
        return usual
    before, head, after = noun_head(lemma) if tag == "NNS" else ("", *_verb_head(lemma))
    if head != lemma:
        return before + inflect(head, tag, lambda form: uses(before + form + after)) + after
    forms = listed_forms(lemma, tag)
    if tag == "NNS" and not lemma.endswith("s"):  # The table has "potato" for "potatoes" too.
        forms = [form for form in forms if form != lemma]
    if lemma.endswith("ic") and tag in ("VBD", "VBN", "VBG"):  # The table has "mimiced".
        forms = []
    if tag == "VBN":  # A corpus counts the past "showed" too, so it cannot choose against "shown".
        forms = [form for form in forms if form not in listed_forms(lemma, "VBD")] or forms
    if forms:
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
