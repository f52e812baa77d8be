"""Which form an English verb has, where its spelling leaves that open: "walked", "put"."""

import re
from typing import NamedTuple

from ...language.inflection import verb_tags
from ...language.valency import Frame, valency
from ..word_classes import FINITE, NOUN_PHRASE, Around, grammar_words

_ADVERBS = "(?:R|,[RIDJN]+,)*"  # "She has, of course, never walked."
_AFTER_AUXILIARY = re.compile(f"([HBMT]){_ADVERBS}$")
_QUESTION = re.compile(
    f"(?:^|[,.CK]|W[JRN]*)R*([HBM])R*{NOUN_PHRASE}(?:[IC]{NOUN_PHRASE})?D?{_ADVERBS}$"
)
_COORDINATED = re.compile("[Vvn][^VvnHBMSWK.]*[C,]R*$")
_AFTER_OBJECT = f"([VvngH]){NOUN_PHRASE}R*"
_CLAUSE_EDGE = "[KkWCS,.]"


class VerbForm(NamedTuple):
    tag: str  # VB stands for the present tense too.
    is_passive: bool


def _auxiliary(around: Around, end: int) -> int | None:
    """The place of the auxiliary that governs a verb at `end`, among the words before."""
    before = around.before
    classes = "".join(
        "B" if word in grammar_words()["get"] else name
        for word, name in zip(before.words[:end], before.classes, strict=False)
    )
    while classes.endswith("D") and before.words[len(classes) - 1] in grammar_words()["floating"]:
        classes = classes[:-1]
    if found := _AFTER_AUXILIARY.search(classes) or _QUESTION.search(classes):
        return found.start(1)
    return None


def _shared_auxiliary(around: Around) -> int | None:
    """That of an earlier verb: "she has washed and dried it"."""
    end = len(around.before.classes)
    if around.follows(",R*") and not around.follows("CR*") and "C" not in around.after.classes:
        return None
    while earlier := _COORDINATED.search(around.before.classes, 0, end):
        end = earlier.start()
        if (auxiliary := _auxiliary(around, end)) is not None:
            return auxiliary
    return None


def _is_finite(around: Around, lemma: str, tagged: str) -> bool:
    """For a verb without an auxiliary. The others are participles: "the money raised by us"."""
    patterns, is_tagged_finite = valency(lemma, "v").patterns, tagged != "VBN"
    has_object = around.precedes("[DOP]") and not around.precedes(f"D[JN]*N{FINITE}")
    if around.follows("(?:S|W|(?<![VvngHI])P)D?R*") or has_object:
        return is_tagged_finite or not around.follows("^R*")
    if around.previous in ("this", "that", "these", "those") and not around.precedes("J*N"):
        return is_tagged_finite or not around.has_verb
    if around.follows("[DI][RJ]*") or (around.follows("^R*") and not is_tagged_finite):
        return False
    if Frame.OBJECT not in patterns or (is_tagged_finite and around.precedes("[NJ#SK]")):
        return True
    if not around.follows("[NP#]R*"):
        return is_tagged_finite or bool(around.follows("V[^HB]*CR*") and not around.precedes("N"))
    start = re.split(_CLAUSE_EDGE, around.before.classes)[-1]
    rest = re.split(_CLAUSE_EDGE, around.after.classes)[0]
    needs_object = Frame.USUALLY_OBJECT in patterns
    if around.after.word(0) == "by" and (needs_object or not is_tagged_finite):
        return False
    if not re.search(FINITE, start):
        if needs_object and not is_tagged_finite and (around.has_verb or "I" in start):
            return False
        return not re.search(FINITE, rest)
    governing = around.follows(_AFTER_OBJECT)
    earlier = valency(around.before.lemmas[governing.start()], "v").patterns if governing else ()
    if Frame.OBJECT_VERB in earlier or Frame.OBJECT_INFINITIVE in earlier:
        return False
    return is_tagged_finite or (Frame.CLAUSE in earlier and not needs_object)


def _is_bare_after_object(around: Around) -> bool:
    """As in "she felt her heart beat". "She had her hair cut" has a participle."""
    found = around.follows(_AFTER_OBJECT)
    if not found or "S" in found[0] or (found[1] == "H" and not around.precedes("[DOP]")):
        return False
    return Frame.OBJECT_VERB in valency(around.before.lemmas[found.start()], "v").patterns


def _has_singular_subject(around: Around) -> bool:
    subject = around.follows("[SPN]R*")
    if not subject or (around.follows(f"[IC]{NOUN_PHRASE}R*") and subject[0][0] == "N"):
        return False
    word, tag = around.before.words[subject.start()], around.before.tags[subject.start()]
    return word in ("he", "she", "it") or tag in ("NN", "NNP")


def _likeliest_forms(around: Around, lemma: str, tagged: str) -> list[VerbForm]:
    bare, past = VerbForm("VB", False), VerbForm("VBD", False)
    perfect, passive = VerbForm("VBN", False), VerbForm("VBN", True)
    is_tagged_bare = tagged in ("VB", "VBP")
    if _is_finite(around, lemma, tagged):
        is_present = is_tagged_bare and not _has_singular_subject(around)
        forms = [bare, past] if is_present else [past, bare]
    else:
        forms = [bare, passive] if is_tagged_bare or around.follows("^R*") else [passive, bare]
    if tagged == "VBN" and around.follows(f"H{NOUN_PHRASE}R*") and forms[0] == past:
        forms.insert(0, perfect)  # "Not since then has anything happened."
    if _is_bare_after_object(around):
        forms.insert(0, bare)
    own = _auxiliary(around, len(around.before.classes))
    if (auxiliary := _shared_auxiliary(around) if own is None else own) is None:
        return forms
    name, word = around.before.classes[auxiliary], around.before.words[auxiliary]
    if name in "MT" or (word == "'d" and is_tagged_bare):
        return [bare, perfect, *forms] if name == "H" else [bare, *forms]
    is_active = around.precedes("[DOP]") or Frame.OBJECT not in valency(lemma, "v").patterns
    if name == "H" or (word == "'s" and is_active):
        return [perfect, *forms]
    # The second verb of "he was hurt and left the field" is no passive.
    return forms if own is None and is_active else [passive, *forms]


def verb_form(around: Around, spelling: str, lemma: str, tagged: str) -> VerbForm:
    """`spelling` and `lemma` are of the verb's first word."""
    possible = verb_tags(spelling, lemma) or [tagged]
    likeliest = (form for form in _likeliest_forms(around, lemma, tagged) if form.tag in possible)
    return next(likeliest, VerbForm(possible[0], possible[0] == "VBN"))
