"""The word or phrase of a sentence that the writer has marked for replacing."""

import re
from typing import NamedTuple

import numpy as np

from ..base.errors import ThesaurusError
from ..contexts.keys import unit_of
from ..language.tags import POS_OF_TAG
from ..model.pasted import Pasted
from ..reference.listings import Reference
from ..store.lexicon import FUNCTION, INSIDE_TERM
from .sentence import analysed, word_at, word_spans
from .sources import WordSources
from .speller import Speller

CLUE_WINDOW = 10  # Words within this many tokens help to tell the sense.
SET_PHRASE_USES = 5  # A phrase with fewer uses in the reference is often meant word by word.
_NOUN_TAGS = ("NN", "NNS", "POS")  # Before these, there is no set phrase: "at last night's party".
_PREPOSITIONS = ("at ", "by ", "for ", "in ", "of ", "on ")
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


def _start_of_set_phrase(reference: Reference, pasted: Pasted, last: int) -> int:
    """The first token of a phrase such as "at once" that ends here, or else this token."""
    if pasted.tags[last + 1] not in _NOUN_TAGS and pasted.forms[last + 1] != "of":
        for first in range(max(last - 2, 1), last):
            phrase = " ".join(pasted.forms[first : last + 1]).lower()
            if (
                phrase.startswith(_PREPOSITIONS)
                and reference.standing(phrase, "r").uses >= SET_PHRASE_USES
            ):
                return first
    return last


class MarkedWord:
    """`first` and `last` are tokens of `pasted`, and `span` has offsets in `sentence`."""

    def __init__(self, sources: WordSources, sentence: str, at: Mark) -> None:
        self.sentence, start, end = _sentence_and_span(sentence, at)
        self._lexicon = sources.model.lexicon
        self.pasted = pasted = analysed(sources, self.sentence)
        self.first, self.last = _first_and_last_token(pasted, start, end)
        if start == end:
            self.first = _start_of_set_phrase(sources.reference, pasted, self.last)
        is_one_word = self.first == self.last
        while pasted.stream.units[self.first - 1] == INSIDE_TERM:
            self.first -= 1
        self.span = pasted.spans[self.first][0], pasted.spans[self.last][1]
        self.text = self.sentence[slice(*self.span)]
        if is_one_word:
            word = word_at(sources, pasted, self.last)
        elif readings := sources.reference_readings(self.text):
            tagged = {POS_OF_TAG.get(pasted.tags[token]) for token in (self.first, self.last)}
            if self.text.lower().startswith(_PREPOSITIONS):
                tagged = {"r"}  # "In time" is an adverb, though it ends in a noun.
            word = sources.word_named(*max(readings, key=lambda reading: reading[1] in tagged))
        else:
            raise ThesaurusError(
                f"No other words are known for the phrase '{self.text}'. Mark one word."
            )
        if word is None:
            is_split = self.last in pasted.particles
            raise sources.unknown_word(pasted.names[self.last][:-2] if is_split else self.text)
        self.target = sources.target_of(word)
        self.speller = Speller(sources, self.target, self.sentence)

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
