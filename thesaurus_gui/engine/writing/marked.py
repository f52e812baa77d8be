"""The word or phrase of a sentence that the writer has marked for replacing."""

import re
from typing import NamedTuple

import numpy as np

from ..base.errors import ThesaurusError
from ..contexts.keys import unit_of
from ..model.pasted import Pasted
from ..neural.place import Place
from ..store.lexicon import FUNCTION, INSIDE_TERM
from ..words.word import Word
from .model_reading import ModelReading
from .sentence import analysed, word_at, word_spans
from .set_phrases import phrase_around, phrase_at
from .sources import WordSources
from .speller import Speller

CLUE_WINDOW = 10  # Words within this many tokens help to tell the sense.
# The sentence models overrule the tagger where another part of speech has a sense this much nearer.
POS_MARGIN = 0.1
_BRACKETED = re.compile(r"\[\s*([^\[\]]*?[^\[\]\s])\s*\]")

# A cursor's offset, or a selection's start and end. None means the word in square brackets.
Mark = int | tuple[int, int] | None


class SentenceContext(NamedTuple):
    """What stands around the marked word."""

    keys: np.ndarray  # Its contexts, as the table has them.
    nearby: dict[str, int]  # The content words around it, with their counts in the corpus.


def _sentence_and_span(sentence: str, at: Mark) -> tuple[str, int, int]:
    if at is not None:
        return (sentence, *at) if isinstance(at, tuple) else (sentence, at, at)
    if len(parts := _BRACKETED.split(sentence)) != 3:
        raise ThesaurusError(
            "Mark exactly one word with square brackets, as in: a [bright] student."
        )
    before, word, after = parts
    return before + word + after, len(before), len(before) + len(word)


def _first_and_last_token(pasted: Pasted, start: int, end: int) -> tuple[int, int]:
    """An empty span is a cursor, which may also stand just after its word."""
    spans = word_spans(pasted)
    found = [token for token, (a, b) in spans.items() if a < max(end, start + 1) and start < b]
    found = found or [token for token, (_, b) in spans.items() if b == start == end]
    if not found:
        raise ThesaurusError("There is no word at that place in the sentence.")
    if len(found) > 1 and pasted.tags[found[-1]] == "POS":
        found.pop()  # The word of "children's" is "children".
    for verb, particle in pasted.particles.items():
        if found[-1] == particle and found[0] in (verb, particle):
            return verb, verb
    return found[0], found[-1]


class MarkedWord:
    """`first` and `last` are tokens of `pasted`, and `span` has offsets in `sentence`."""

    def __init__(self, sources: WordSources, sentence: str, at: Mark) -> None:
        self.sentence, start, end = _sentence_and_span(sentence, at)
        self._lexicon = sources.model.lexicon
        self.pasted = pasted = analysed(sources, self.sentence)
        self.first, self.last = _first_and_last_token(pasted, start, end)
        if start == end:
            self.first, self.last = phrase_around(sources, pasted, self.last)
        elif self._is_article_before_word(sources):
            self.first += 1
        is_one_word = self.first == self.last
        while pasted.stream.units[self.first - 1] == INSIDE_TERM:
            self.first -= 1
        self.span = pasted.spans[self.first][0], pasted.spans[self.last][1]
        self.text = self.sentence[slice(*self.span)]
        word = word_at(sources, pasted, self.last) if is_one_word else self._phrase(sources)
        if word is None:
            is_split = self.last in pasted.particles
            raise sources.unknown_word(pasted.names[self.last][:-2] if is_split else self.text)
        self.reading = None
        if sources.sentence_models:
            self.reading = ModelReading(sources.sentence_models, self._place())
            word = self._as_read(sources, self.reading, word)
        self.target = sources.target_of(word)
        self.speller = Speller(sources, self.target, self.sentence)

    def _place(self) -> Place:
        """A detached particle goes with its verb. Left in its place, it would call for "threw"."""
        place = Place.of(self.sentence, *self.span)
        if not (particle := self.pasted.particles.get(self.last)):
            return place
        start, end = self.pasted.spans[particle]
        after = self.sentence[self.span[1] : start].rstrip() + self.sentence[end:]
        return Place(place.before, f"{place.word} {self.sentence[start:end]}", after)

    def _is_article_before_word(self, sources: WordSources) -> bool:
        """Whether the mark is as in "[a stroke of luck]", which is listed without its article."""
        forms = self.pasted.forms[self.first : self.last + 1]
        if len(forms) <= 2 or forms[0].lower() not in ("a", "an", "the"):
            return False
        whole, rest = (sources.reference_readings(" ".join(each)) for each in (forms, forms[1:]))
        return bool(rest and not whole)

    def _phrase(self, sources: WordSources) -> Word:
        if word := phrase_at(sources, self.pasted, self.first, self.last, self.text):
            return word
        raise ThesaurusError(
            f"No other words are known for the phrase '{self.text}'. Mark one word."
        )

    def _as_read(self, sources: WordSources, reading: ModelReading, tagged: Word) -> Word:
        """The word in the part of speech that the sentence models find, if they are sure."""
        readings = sources.reference_readings(self.text)
        if not readings or tagged.is_name or self.last in self.pasted.particles:
            return tagged
        own = reading.likeness(tagged.pos, [tagged.word])[0]
        likeness = {each: reading.likeness(each[1], [each[0]])[0] for each in readings}
        best = max(likeness, key=likeness.__getitem__)
        read = sources.word_named(*best)
        # A corpus may have a word of its own field in a part of speech that the reference lacks.
        is_own = not own and tagged.count >= read.count
        return read if likeness[best] > own + POS_MARGIN and not is_own else tagged

    def context(self) -> SentenceContext:
        pasted, own = self.pasted, range(self.first, self.last + 1)
        units = pasted.stream.units.tolist()
        words = [at for at in own if units[at] >= 0]
        keys = pasted.contexts_at(words, "combined")[0]
        if len(words) > 1:  # The words of a phrase are not its contexts.
            keys = keys[[unit not in units[own.start : own.stop] for unit in unit_of(keys)]]
        window = range(max(own.start - CLUE_WINDOW, 0), min(own.stop + CLUE_WINDOW, len(units)))
        nearby = {
            pasted.names[at][:-2]: int(self._lexicon.counts[units[at]])
            for at in window
            if at not in own and units[at] >= 0 and not pasted.names[at].endswith(FUNCTION)
        }
        return SentenceContext(keys, nearby)
