"""The word or phrase of a sentence that the writer has marked, and what it stands for."""

from ..base.errors import ThesaurusError
from ..contexts.keys import unit_of
from ..language.tags import POS_OF_TAG
from ..model.model import Model
from ..model.pasted import Pasted
from ..reference.listings import Reference
from ..store.lexicon import FUNCTION, INSIDE_TERM
from .ranking.sense_probabilities import Place
from .sentence import places_in, unmarked, word_at
from .sources import reference_readings, target_of, unknown_word, word_named

REACH = 10  # Words within this many tokens help to tell the sense.
USUAL_PHRASE = 5  # With fewer uses in the reference, its words are often meant one by one.
_GOES_ON = ("NN", "NNS", "POS")  # Before these tags it is no phrase: "at last night's party".
_PREPOSITIONS = ("at ", "by ", "for ", "in ", "of ", "on ")

At = int | tuple[int, int] | None


def _span(sentence: str, at: At) -> tuple[str, int, int]:
    if at is None:
        return unmarked(sentence)
    return (sentence, *at) if isinstance(at, tuple) else (sentence, at, at)


def _start_of_set_phrase(reference: Reference, pasted: Pasted, last: int) -> int:
    """The first token of a phrase such as "at once" that ends here, or else this token."""
    if pasted.tags[last + 1] not in _GOES_ON and pasted.forms[last + 1] != "of":
        for first in range(max(last - 2, 1), last):
            phrase = " ".join(pasted.forms[first : last + 1]).lower()
            if (
                phrase.startswith(_PREPOSITIONS)
                and reference.standing(phrase, "r").uses >= USUAL_PHRASE
            ):
                return first
    return last


class Marked:
    """`at` is a character offset, or two. If None, the sentence has the word in square brackets."""

    def __init__(self, model: Model, reference: Reference, sentence: str, at: At) -> None:
        self.sentence, start, end = _span(sentence, at)
        self._model = model
        self.pasted = pasted = Pasted(model, self.sentence)
        places = places_in(pasted, start, end)
        self.first, self.last = places[0], places[-1]  # Tokens.
        if start == end:
            self.first = _start_of_set_phrase(reference, pasted, self.last)
        is_one_word = self.first == self.last
        while pasted.stream.units[self.first - 1] == INSIDE_TERM:
            self.first -= 1
        self.span = pasted.spans[self.first][0], pasted.spans[self.last][1]
        self.text = self.sentence[slice(*self.span)]
        if is_one_word:
            word = word_at(model, reference, pasted, self.last)
        elif readings := reference_readings(model, reference, self.text):
            tagged = {POS_OF_TAG.get(pasted.tags[place]) for place in (self.first, self.last)}
            if self.text.lower().startswith(_PREPOSITIONS):
                tagged = {"r"}  # "In time" is an adverb, though it ends in a noun.
            word = word_named(model, *max(readings, key=lambda reading: reading[1] in tagged))
        else:
            raise ThesaurusError(
                f"No other words are known for the phrase '{self.text}'. Mark one word."
            )
        if word is None:
            is_split = self.last in pasted.particles
            written = pasted.names[self.last][:-2] if is_split else self.text
            raise unknown_word(model, reference, written)
        self.target = target_of(model, reference, word)

    def place(self) -> Place:
        pasted, own = self.pasted, range(self.first, self.last + 1)
        units, counts = pasted.stream.units.tolist(), self._model.lexicon.counts
        words = [at for at in own if units[at] >= 0]
        keys = pasted.contexts_at(words, "combined")[0]
        if len(words) > 1:  # The words of a phrase are not its contexts.
            keys = keys[[unit not in units[own.start : own.stop] for unit in unit_of(keys)]]
        around = range(max(self.first - REACH, 0), min(self.last + REACH + 1, len(units)))
        nearby = {
            pasted.names[at][:-2]: int(counts[units[at]])
            for at in around
            if at not in own and units[at] >= 0 and not pasted.names[at].endswith(FUNCTION)
        }
        return Place(keys, nearby)
