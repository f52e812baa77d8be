"""English word forms: LemmInflect's dictionary, and regular rules for the words it lacks."""

import gzip
import re
from collections.abc import Callable
from functools import cache

from ..base.resources import package_folder
from .tags import POS_OF_TAG

# The dictionary's word classes, and the tags of their columns.
_COLUMNS = {
    "noun": ("NNS",),
    "verb": ("VBD", "VBN", "VBG", "VBZ"),
    "adj": ("JJR", "JJS"),
    "adv": ("RBR", "RBS"),
}
INFLECTIONS = {tag: name for name, tags in _COLUMNS.items() for tag in tags}
_CORRECTIONS = {("run", "verb"): "ran,run,running,runs"}
_CORRECTIONS |= {("stay", "verb"): "stayed,,staying,stays"}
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


@cache
def _dictionary() -> dict[tuple[str, str], str]:
    """Each lemma and word class with its columns, as in "hung/hanged,hung,hanging,hangs"."""
    path = package_folder("lemminflect") / "resources" / "infl_lu.csv.gz"
    rows = (line.split(",", 2) for line in gzip.decompress(path.read_bytes()).decode().splitlines())
    return {(lemma, word_class): forms for lemma, word_class, forms in rows} | _CORRECTIONS


def _listed(lemma: str, tag: str) -> list[str]:
    word_class = INFLECTIONS[tag]
    columns = _dictionary().get((lemma, word_class), "").split(",")
    forms = dict(zip(_COLUMNS[word_class], columns, strict=False))
    # The participle is given only where it differs from the past.
    found = forms.get(tag) or (forms.get("VBD") if tag == "VBN" else "")
    if tag in _DEGREES and lemma.endswith("e"):
        found = re.sub(f"{lemma}e(r|st)", rf"{lemma}\1", found or "")  # It has "freeer".
    return found.split("/") if found else []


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
        forms = [f for f in _listed(lemma, tag) if uses(f) or len(lemma) <= 6]
        return max(forms, key=uses, default=f"{_DEGREES[tag]} {lemma}")
    if " " in lemma:
        words = lemma.split(" ")
        head = 0 if tag != "NNS" else words.index("of", 1) - 1 if "of" in words[1:] else -1
        words[head] = inflect(words[head], tag)
        return " ".join(words)
    if forms := _listed(lemma, tag):
        return max(forms, key=uses)
    start, hyphen, last = lemma.rpartition("-")
    return f"{start}-{inflect(last, tag)}" if hyphen and last else _regular(lemma, tag)


def tag_of_form(form: str, lemma: str, pos: str) -> str:
    """The Penn tag of a form, judged by its spelling alone. Empty if it is not inflected."""
    if form == lemma:
        return ""
    tags = [tag for tag in INFLECTIONS if pos in ("x", POS_OF_TAG[tag])]
    listed = (tag for tag in tags if form in _listed(lemma, tag))
    return next(listed, "") or next((tag for tag in tags if form == inflect(lemma, tag)), "")


def article_for(text: str) -> str:
    """Whether "a" or "an" goes before the text."""
    first = re.split(r"[\s.-]", text)[0]
    if first.isupper() and len(first) <= 3:  # Read letter by letter: an MP, a UN body, an X-ray.
        return "an" if first[0] in _VOWEL_LETTER_NAMES else "a"
    return "an" if _VOWEL_SOUND.match(text.lower()) else "a"
