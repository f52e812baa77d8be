"""A writer's habits: the words that a text overuses or repeats too soon, with their places."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary
from zlib import crc32

from ..base.progress import Progress
from ..language.tags import NAME_TAGS
from ..model.model import Model
from ..model.pasted import LONGEST_PASTE, Pasted
from ..store.lexicon import FUNCTION
from ..words.lookup import Lookup
from ..words.word import Word
from .files import check_length
from .markup import only_prose
from .overuse import UsualRates

FARTHEST_REPEAT = 50  # Tokens. A reader seldom notices a repeat from farther back.
# A repeat counts only if chance would bring the word back so soon less often than this. So "said"
# may come back after a few words, and "gleam" may not.
CHANCE_OF_A_REPEAT = 0.02
_PARAGRAPH_END = re.compile(r"[.!?]\W?\n\n")
_PARAGRAPHS = 128  # The text is analysed in pieces of about this many.

Span = tuple[int, int]


@dataclass(frozen=True)
class Habit:
    """A word that a text overuses or repeats. `word.count` is how often the text has it."""

    word: Word
    places: tuple[Span, ...]  # Character offsets, in the order of the text.
    ratio: float  # How many times as often as the thesaurus has it, for the same length of text.

    @property
    def text(self) -> str:
        return self.word.display

    @property
    def count(self) -> int:
        return len(self.places)


@dataclass(frozen=True)
class Review:
    """What `Thesaurus.review` finds in a text. Both lists have the clearest case first."""

    words: int
    uses: Mapping[str, int]  # How often the text has each content word, by its lemma.
    overused: tuple[Habit, ...]
    repeated: tuple[Habit, ...]
    phrases: tuple[Habit, ...] = ()


class _Use(NamedTuple):
    token: int  # Counted from the start of the text.
    start: int
    end: int
    pos: str


class _WordUses(NamedTuple):
    """The words of one piece of a text, or of all of it."""

    uses: dict[str, list[_Use]]  # Of each content word, by its lemma.
    as_name: Counter[str]  # How often each lemma is a name instead.
    tokens: int
    words: int


@dataclass
class _ReviewCache:
    """A text is reviewed again after every edit, so the unchanged pieces are remembered."""

    usual: UsualRates
    pieces: dict[str, _WordUses]


# The key is a model's lookup, which its copies share. So the cache is freed with the model.
_CACHES: WeakKeyDictionary[Lookup, _ReviewCache] = WeakKeyDictionary()


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """The text in pieces that can be analysed at once, each with its offset.

    The words before a paragraph's end decide whether a piece ends there, and not its distance from
    the start. So an edit changes one piece, and the others need not be analysed again.
    """
    start = 0
    while start < len(text):
        end = min(start + LONGEST_PASTE, len(text))
        breaks = [each.end() for each in _PARAGRAPH_END.finditer(text, start, end)]
        chosen = (
            at for at in breaks if not crc32(ascii(text[at - 20 : at]).encode()) % _PARAGRAPHS
        )
        if end < len(text):
            end = max(breaks, default=0) or text.rfind(" ", start + 1, end) + 1 or end
        end = next(chosen, end)
        yield start, text[start:end]
        start = end


def _words_of_piece(model: Model, piece: str) -> _WordUses:
    pasted = Pasted(model, piece, finds_rare=False)
    uses, as_name, tokens, words = defaultdict(list), Counter[str](), 0, 0
    for form, name, tag, unit, span in zip(
        pasted.forms, pasted.names, pasted.tags, pasted.stream.units.tolist(), pasted.spans,
        strict=True,
    ):  # fmt: skip
        tokens += bool(form)
        words += form[:1].isalnum() and form != "n't"
        if tag in NAME_TAGS:
            as_name[name[:-2]] += 1
        elif unit >= 0 and name[-1] != FUNCTION:
            uses[name[:-2]].append(_Use(tokens, *span, name[-1]))
    return _WordUses(uses, as_name, tokens, words)


def _words_of(model: Model, text: str, cache: _ReviewCache, progress: Progress) -> _WordUses:
    pieces, earlier = [*_pieces(text)], cache.pieces
    cache.pieces = known = {piece: earlier[piece] for _, piece in pieces if piece in earlier}
    uses: dict[str, list[_Use]] = defaultdict(list)
    as_name, tokens, words = Counter[str](), 0, 0
    for offset, piece in pieces:
        progress("Reading your text", offset / len(text))
        found = known[piece] = known.get(piece) or _words_of_piece(model, piece)
        for lemma, own in found.uses.items():
            uses[lemma] += [_Use(tokens + t, offset + a, offset + b, pos) for t, a, b, pos in own]
        as_name.update(found.as_name)
        tokens, words = tokens + found.tokens, words + found.words
    return _WordUses(uses, as_name, tokens, words)


def _spans(uses: list[_Use]) -> tuple[Span, ...]:
    return tuple((use.start, use.end) for use in uses)


def _close_together(uses: list[_Use], rate: float) -> list[_Use]:
    limit = min(FARTHEST_REPEAT, CHANCE_OF_A_REPEAT / rate)
    pairs = (pair for pair in pairwise(uses) if pair[1].token - pair[0].token <= limit)
    return sorted({use for pair in pairs for use in pair})


def review(model: Model, text: str, progress: Progress, ignore: Iterable[str] = ()) -> Review:
    check_length(len(text))
    if not (cache := _CACHES.get(model.lookup)):
        cache = _CACHES[model.lookup] = _ReviewCache(UsualRates(model.lexicon), {})
    found, usual = _words_of(model, only_prose(text), cache, progress), cache.usual
    overused, repeated = [], []
    for lemma in sorted(usual.common.intersection(found.uses) - {each.lower() for each in ignore}):
        uses = found.uses[lemma]
        if found.as_name[lemma] > len(uses):
            continue  # It is a name here, which the tagger sometimes took for a word.
        [(pos, _)] = Counter(use.pos for use in uses).most_common(1)
        word = Word(lemma, pos, len(uses), lemma, False)
        ratio = usual.ratio(lemma, len(uses), found.tokens)
        if score := usual.overuse_score(lemma, len(uses), found.tokens):
            overused.append((score, Habit(word, _spans(uses), ratio)))
        if close := _close_together(uses, usual.rate(lemma)):
            repeated.append(Habit(word, _spans(close), ratio))
    return Review(
        found.words,
        {lemma: len(uses) for lemma, uses in found.uses.items()},
        tuple(habit for _, habit in sorted(overused, key=lambda each: -each[0])),
        tuple(sorted(repeated, key=lambda habit: (-len(habit.places), habit.places))),
    )
