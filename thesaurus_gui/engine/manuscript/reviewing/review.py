"""A writer's habits: the words that a text overuses or repeats too soon, and its pet phrases."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from ...base.progress import Progress
from ...language.language import Language
from ...language.spelling import fold
from ...model.model import Model
from ...store.lexicon import POS_CODES
from ...words.lookup import Lookup
from ...words.word import Word
from ..files import check_length
from .blanking import Span
from .copies import copies_in
from .ignoring import ignored_lemmas, in_ignored_phrases, without_ignored
from .markup import only_prose
from .overuse import FEWEST_USES
from .phrases import Phrase, repeated_phrases
from .reader import PieceReader
from .tokens import Role, TextTokens

FARTHEST_REPEAT = 50  # Tokens. A reader seldom notices a repeat from farther back.
# A repeat counts only if chance would bring the word back so soon less often than this. So "said"
# may come back after a few words, and "gleam" may not.
CHANCE_OF_A_REPEAT = 0.02


@dataclass(frozen=True)
class Habit:
    """A word or phrase that a text overuses or repeats. `word.count` is how often the text has it.

    A phrase's `word` is its commonest wording, with the part of speech "x".
    """

    word: Word
    places: tuple[Span, ...]  # Character offsets, in the order of the text.
    # How many times as often as the thesaurus has it, for the same length of text. A phrase has 0.
    ratio: float

    @property
    def text(self) -> str:
        return self.word.display

    @property
    def count(self) -> int:
        """The number of its places. For a repeated word, those are only its close uses."""
        return len(self.places)


@dataclass(frozen=True)
class Review:
    """What `Thesaurus.review` finds in a text. Each list has the clearest case first."""

    words: int
    uses: Mapping[str, int]  # How often the text has each content word, by its lemma.
    overused: tuple[Habit, ...]
    repeated: tuple[Habit, ...]
    phrases: tuple[Habit, ...] = ()


# The key is a model's lookup, which its copies share. So the reader is freed with the model.
_READERS: WeakKeyDictionary[Lookup, tuple[PieceReader, Lock]] = WeakKeyDictionary()


class _ContentWords:
    """The uses of a text's content words, with those of each lemma together and in order."""

    def __init__(self, reader: PieceReader, tokens: TextTokens, uses: np.ndarray) -> None:
        self._reader, self._tokens = reader, tokens
        both = np.sort(tokens.column("lemma", uses).astype(np.int64) << 32 | uses)
        self._lemmas, self._uses = np.divmod(both, 1 << 32)
        self._counts = np.bincount(self._lemmas)
        self._ends = np.cumsum(self._counts)

    def _known(self, numbers: np.ndarray) -> Iterator[tuple[str, slice]]:
        """Each lemma that the thesaurus has as a common word, and where its uses are."""
        columns = numbers, self._counts[numbers], self._ends[numbers]
        for number, count, end in zip(*(each.tolist() for each in columns), strict=True):
            if (lemma := self._tokens.texts[number]) in self._reader.usual.common:
                yield lemma, slice(end - count, end)

    def _habit(self, lemma: str, uses: np.ndarray, places: np.ndarray) -> Habit:
        tokens, reader = self._tokens, self._reader
        pos = POS_CODES[np.bincount(tokens.column("pos", uses)).argmax()]
        word = Word(lemma, pos, len(uses), reader.language.shown(lemma, pos), False)
        ratio = reader.usual.ratio(lemma, len(uses), tokens.size)
        return Habit(word, tokens.spans(places, places), ratio)

    def overused(self) -> list[Habit]:
        scored = [
            (-score, lemma, self._habit(lemma, self._uses[own], self._uses[own]))
            for lemma, own in self._known(np.flatnonzero(self._counts >= FEWEST_USES))
            for count in [own.stop - own.start]
            if (score := self._reader.usual.overuse_score(lemma, count, self._tokens.size))
        ]
        return [habit for _, _, habit in sorted(scored)]

    def repeated(self, is_copy: np.ndarray) -> list[Habit]:
        uses, lemmas, found = self._uses, self._lemmas, []
        limits = np.minimum(FARTHEST_REPEAT, CHANCE_OF_A_REPEAT / self._reader.rates[lemmas[1:]])
        distances = np.diff(uses - self._tokens.sentences[uses])  # Markers do not count.
        is_pair = (np.diff(lemmas) == 0) & (distances <= limits)
        is_close = np.append(is_pair, False) | np.append(False, is_pair)
        for lemma, own in self._known(np.unique(lemmas[1:][is_pair])):
            close = uses[own][is_close[own]]
            # A copy is listed once, among the phrases, and not word by word.
            if len(close) > 2 or not is_copy[close[1]]:
                found.append(self._habit(lemma, uses[own], close))
        return sorted(found, key=lambda habit: (-habit.count, habit.places))


def _phrase_habit(tokens: TextTokens, phrase: Phrase, language: Language) -> Habit:
    places = tokens.spans(*phrase)
    wordings = [" ".join(tokens.text[start:end].split()) for start, end in places]
    counts, is_inside = Counter(map(fold, wordings)), tokens.roles[phrase.firsts - 1] > Role.MARK
    best = max(range(len(places)), key=lambda at: (counts[fold(wordings[at])], is_inside[at]))
    text, first = wordings[best], phrase.firsts[best]
    is_noun = language.capitalises_nouns and POS_CODES[tokens.column("pos", first)] in "nx"
    has_own_capital = (
        is_noun or tokens.roles[first] in (Role.NAME, Role.LINK) or text[1:2].isupper()
    )
    if not is_inside[best] and not has_own_capital:
        text = text[0].lower() + text[1:]
    return Habit(Word(fold(text), "x", len(places), text, False), places, 0.0)


def _review(
    model: Model, reader: PieceReader, tokens: TextTokens, items: list[TextTokens]
) -> Review:
    copies, is_ignored = copies_in(tokens), in_ignored_phrases(tokens, items)
    phrases = [*copies.sentences, *repeated_phrases(tokens, reader.rates, copies.is_copy)]
    phrases = without_ignored(phrases, tokens, is_ignored)
    uses = np.flatnonzero(tokens.column("is_use"))
    counts = np.bincount(tokens.column("lemma", uses[tokens.column("role", uses) != Role.NAME]))
    words = _ContentWords(
        reader, tokens, uses[(tokens.roles[uses] != Role.NAME) & ~is_ignored[uses]]
    )
    overused, repeated = words.overused(), words.repeated(copies.is_copy)
    listed = {habit.word.word for habit in (*overused, *repeated)}
    ignored = {lemma for item in items for lemma in ignored_lemmas(model, tokens, item, listed)}
    return Review(
        int(tokens.column("is_word").sum()),
        {tokens.texts[lemma]: count for lemma, count in enumerate(counts.tolist()) if count},
        tuple(habit for habit in overused if habit.word.word not in ignored),
        tuple(habit for habit in repeated if habit.word.word not in ignored),
        tuple(_phrase_habit(tokens, phrase, reader.language) for phrase in phrases),
    )


def review(model: Model, text: str, progress: Progress, ignore: Iterable[str] = ()) -> Review:
    check_length(len(text))
    items = [ignore] if isinstance(ignore, str) else [*ignore]
    if model.lookup not in _READERS:
        _READERS.setdefault(model.lookup, (PieceReader(model), Lock()))
    reader, lock = _READERS[model.lookup]
    with lock:
        tokens, *ignored = reader.read(model, [only_prose(text), *map(fold, items)], progress)
        progress("Reading your text", 1)
        return _review(model, reader, tokens, ignored)
