"""English lemmas by tag: our table of them, and suffix rules for the words it lacks."""

import re
from collections.abc import Callable

from .tags import POS_OF_TAG
from .word_tables import listed_lemmas

INFLECTED_TAGS = frozenset(
    {"NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"}
    | {"NOUN", "VERB", "ADJ", "AUX"}  # Universal tags do not say whether a word is inflected.
)
_CLITICS = {"n't": "not", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "'d": "would"}
_CLITICS |= {"am": "be", "are": "be", "sha'": "shall"}
_NEGATED_STEMS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "be"}  # Before "n't".
# Where the dictionary's first lemma is not the one that a reader means.
_PREFERRED = {("leaves", "n"): "leaf", ("axes", "n"): "axis", ("goods", "n"): "goods"}
_PREFERRED |= {("media", "n"): "media", ("'s", "v"): "be"}
EXCEPTIONAL_FORMS = frozenset({*_CLITICS, *_NEGATED_STEMS, *(form for form, _ in _PREFERRED)})
# Each rule is a pattern and an ending. The lemma is the form up to the end of the pattern's first
# group, followed by that ending.
_IES, _ES = (re.compile(r"(..)ies$"), "y"), (re.compile(r"(ss|[sc]h|x|z)es$"), "")
_SUFFIX_RULES = {
    "n": [_IES, _ES, (re.compile(r"(.[^sui])s$"), "")],
    "v": [
        (re.compile(r"(..)ie[sd]$"), "y"),
        _ES,
        (re.compile(r"(.[^s])s$"), ""),
        (re.compile(r"(.([bdglmnprt]))\2(?:ed|ing)$"), ""),
        (re.compile(r"(..(?:[iy][sz]|[^aeo]at|[cvu]|[bdgkpt]l|ur|dg))(?:ed|ing)$"), "e"),
    ],
}
_ENDING = re.compile(r"(?<=...)(?:ed|ing|es|s)$")


def english_lemma(form: str, tag: str, is_attested: Callable[[str], bool]) -> str:
    """The lemma of a lower-case form. `is_attested` says whether the corpus has a spelling."""
    if form in _CLITICS or (form in _NEGATED_STEMS and tag.startswith(("MD", "VB"))):
        return _CLITICS.get(form) or _NEGATED_STEMS[form]
    pos = "v" if tag == "AUX" else POS_OF_TAG.get(tag, "x")
    if pos == "x":
        return form
    if (form, pos) in _PREFERRED:
        return _PREFERRED[form, pos]
    if lemmas := listed_lemmas(form, pos):
        if tag not in INFLECTED_TAGS and form in lemmas:
            return form  # In "to found a city", "found" is no past of "find".
        return lemmas[0]
    if tag not in INFLECTED_TAGS or pos not in _SUFFIX_RULES:
        return form
    start, hyphen, last = form.rpartition("-")
    if hyphen and (lemmas := listed_lemmas(last, pos)):
        lemma = f"{start}-{lemmas[0]}"
        # "re-elected" is a verb's form, but there is no verb "decision-make".
        return lemma if pos == "n" or len(start) <= 3 or is_attested(lemma) else form
    return _guess_lemma(form, pos, is_attested)


def _guess_lemma(form: str, pos: str, is_attested: Callable[[str], bool]) -> str:
    found = ((pattern.search(form), ending) for pattern, ending in _SUFFIX_RULES[pos])
    guesses = [form[: match.end(1)] + ending for match, ending in found if match]
    if pos == "v" and (stem := _ENDING.sub("", form)) != form:
        guesses += [stem, f"{stem}e"]
    if attested := next(filter(is_attested, guesses), None):
        return attested
    # A plural whose singular is never seen is best left as it is: "tongs", "measles".
    return guesses[0] if guesses and pos == "v" else form
