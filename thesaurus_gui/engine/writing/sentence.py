"""The words of a writer's sentence, and the one that is to be replaced."""

import re
from dataclasses import dataclass

from ..base.errors import ThesaurusError
from ..model.model import Model
from ..model.pasted import Pasted
from ..store.lexicon import FUNCTION
from ..words.lookup import Lookup
from ..words.word import Word

_MARKED = re.compile(r"\[\s*([^\[\]]*?[^\[\]\s])\s*\]")


@dataclass(frozen=True)
class SentenceWord:
    """A word of a sentence, with its character offsets."""

    text: str
    start: int
    end: int
    word: Word | None  # None unless it is a headword.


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


def sentence_words(model: Model, sentence: str) -> list[SentenceWord]:
    pasted = Pasted(model, sentence)
    words = []
    verbs = {particle: verb for verb, particle in pasted.particles.items()}
    for place in _places(pasted):
        unit = headword_at(model.lookup, pasted, verbs.get(place, place))
        start, end = pasted.spans[place]
        word = None if unit is None else model.lookup.word(unit)
        words.append(SentenceWord(sentence[start:end], start, end, word))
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


def place_of(pasted: Pasted, sentence: str, start: int, end: int) -> int:
    """The one word that the span touches. An empty span is a cursor, and may be just after it."""
    spans = {place: pasted.spans[place] for place in _places(pasted)}
    found = [p for p, (a, b) in spans.items() if a < max(end, start + 1) and start < b]
    found = found or [p for p, (_, b) in spans.items() if b == start == end]
    if not found:
        raise ThesaurusError("There is no word at that place in the sentence.")
    for verb, particle in pasted.particles.items():
        if found[-1] == particle and found[0] in (verb, particle):
            return verb
    if len(found) > 1:
        raise ThesaurusError(
            f"'{sentence[start:end]}' is neither one word nor a term of this thesaurus. "
            "Mark one word."
        )
    return found[0]
