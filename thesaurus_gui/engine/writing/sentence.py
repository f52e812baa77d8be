"""The words of a writer's sentence, and the one that is to be replaced."""

import re
from dataclasses import dataclass

from ..base.errors import ThesaurusError
from ..language.tags import POS_OF_TAG
from ..model.model import Model
from ..model.pasted import Pasted
from ..reference.listings import Reference
from ..store.lexicon import FUNCTION
from ..words.lookup import Lookup
from ..words.word import Word
from .sources import reference_readings, word_named

_MARKED = re.compile(r"\[\s*([^\[\]]*?[^\[\]\s])\s*\]")
_GRAMMAR_WORDS = ("be", "not", "there")  # A reference lists them, but nothing replaces them.
_AUXILIARIES = {"have": "VBN", "do": "VB"}  # With the tag of the verb that follows them.
SLIP = 5  # A reading that the reference lacks gives way to one that is this many times commoner.


@dataclass(frozen=True)
class SentenceWord:
    """A word of a sentence, with its character offsets."""

    text: str
    start: int
    end: int
    word: Word | None  # None unless it is a headword.
    is_known: bool = False  # Whether the corpus or the reference has it, so that `suggest` answers.


def _places(pasted: Pasted) -> list[int]:
    """The tokens that are words. A term stands at its last token."""
    return [
        at
        for at, (form, unit) in enumerate(zip(pasted.forms, pasted.stream.units, strict=True))
        if unit >= 0 and any(map(str.isalnum, form))
    ]


def headword_at(lookup: Lookup, pasted: Pasted, place: int) -> int | None:
    """The headword of a token. If its tag gives none, any reading of its spelling is taken."""
    unit = int(pasted.stream.units[place])
    if unit < lookup.lexicon.headwords:
        return unit
    if pasted.names[place].endswith(f"/{FUNCTION}") or " " in pasted.names[place]:
        return None
    return next(iter(lookup.readings(pasted.forms[place])), None)


def _is_predicate(pasted: Pasted, place: int) -> bool:
    """The tagger may take the last word of "the exam was very hard" for an adverb."""
    before = place - 1
    while pasted.tags[before] == "RB":
        before -= 1
    follows_copula = pasted.names[before][:-2] in ("be", "seem")
    is_last = pasted.tags[place + 1] in (".", ",", ":", "", "CC", "TO")
    return follows_copula and is_last and not pasted.forms[place].endswith("ly")


def _tagged_pos(pasted: Pasted, place: int) -> str | None:
    """Also that of a word on the stop list, such as "very". None for a word of pure grammar."""
    lemma, pos = pasted.names[place][:-2], pasted.names[place][-1]
    if pos != FUNCTION:
        return "a" if pos == "r" and _is_predicate(pasted, place) else pos
    if lemma in _GRAMMAR_WORDS or _AUXILIARIES.get(lemma) in pasted.tags[place + 1 : place + 4]:
        return None
    return POS_OF_TAG.get(pasted.tags[place]) if pasted.tags[place] else None


def word_at(model: Model, reference: Reference, pasted: Pasted, place: int) -> Word | None:
    """What a token stands for in the corpus or the reference. None if neither knows it."""
    lemma, pos = pasted.names[place][:-2], _tagged_pos(pasted, place)
    unit = headword_at(model.lookup, pasted, place)
    headword = None if unit is None else model.lookup.word(unit)
    if pos is None:
        return headword
    if reference.standing(lemma, pos).senses:
        return word_named(model, lemma, pos)
    if pasted.names[place].endswith(f"/{FUNCTION}") or " " in lemma:
        return headword
    readings = reference_readings(model, reference, pasted.forms[place])
    if not readings:
        return headword
    listed = word_named(model, *max(readings, key=lambda reading: reading[1] == pos))
    return headword if headword and headword.count * SLIP > listed.count else listed


def sentence_words(model: Model, reference: Reference, sentence: str) -> list[SentenceWord]:
    pasted = Pasted(model, sentence)
    words = []
    verbs = {particle: verb for verb, particle in pasted.particles.items()}
    for place in _places(pasted):
        unit = headword_at(model.lookup, pasted, verbs.get(place, place))
        start, end = pasted.spans[place]
        word = None if unit is None else model.lookup.word(unit)
        is_known = bool(word or word_at(model, reference, pasted, verbs.get(place, place)))
        words.append(SentenceWord(sentence[start:end], start, end, word, is_known))
    return words


def unmarked(sentence: str) -> tuple[str, int, int]:
    """The sentence without its square brackets, and the span that they held."""
    marks = list(_MARKED.finditer(sentence))
    if len(marks) != 1:
        raise ThesaurusError(
            "Mark exactly one word with square brackets, as in: a [bright] student."
        )
    before, marked, after = sentence[: marks[0].start()], marks[0][1], sentence[marks[0].end() :]
    return before + marked + after, len(before), len(before) + len(marked)


def places_in(pasted: Pasted, start: int, end: int) -> list[int]:
    """The words that the span touches. An empty span is a cursor, which may follow its word."""
    spans = {place: pasted.spans[place] for place in _places(pasted)}
    found = [p for p, (a, b) in spans.items() if a < max(end, start + 1) and start < b]
    found = found or [p for p, (_, b) in spans.items() if b == start == end]
    if not found:
        raise ThesaurusError("There is no word at that place in the sentence.")
    for verb, particle in pasted.particles.items():
        if found[-1] == particle and found[0] in (verb, particle):
            return [verb]
    return found
