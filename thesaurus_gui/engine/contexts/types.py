"""The context types by name, and a user's choice among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..analysis.sentences import LONGEST_SENTENCE
from ..base.errors import ThesaurusError, unknown_choice
from ..words.word import Word
from .scanners import (
    WIDE_DIMENSIONS,
    Linked,
    Nearby,
    Nearest,
    Occurrence,
    Pairs,
    SameDocument,
    Scanner,
)

LARGEST_CONTEXT_SIZE = 1_000
WIDE_WINDOW = 10  # A window larger than this keeps only `WIDE_DIMENSIONS` context words.


@dataclass(frozen=True)
class Contexts:
    """A context type such as "window:5", or several joined by "+", and limits on its table.

    `dimension_words` limits the words that count as contexts, and `focus_words` those that get a
    row. Each is a list of words, or a number that keeps so many of the most frequent.
    """

    name: str = "combined"
    without: Sequence[str] = ()  # Relations that are switched off.
    only: Sequence[str] = ()  # If given, the relations that are switched on.
    dimension_words: int | Sequence[str | Word] | None = None
    focus_words: int | Sequence[str | Word] | None = None

    def __post_init__(self) -> None:
        for name in ("without", "only", "dimension_words", "focus_words"):
            value = getattr(self, name)
            if isinstance(value, int) and value < 1:
                raise ThesaurusError(f"The number of {name.replace('_', ' ')} must be 1 or more.")
            if not isinstance(value, int | None):
                object.__setattr__(self, name, (value,) if isinstance(value, str) else tuple(value))


@dataclass(frozen=True)
class ContextType:
    """A kind of context that a user can choose by name."""

    description: str
    # Makes its scanner, from the size and the names of the corpus's grammatical relations.
    make: Callable[[int, list[str]], Scanner]
    default_size: int = 0  # 0 for a type without a size.
    needs: str = ""  # What the corpus must have for it: "relations", "tags" or nothing.


def _positional(size: int) -> Scanner:
    left, right = ([f"{side}:{step + 1}" for step in range(size)] for side in ("left", "right"))
    dimensions = WIDE_DIMENSIONS if size > WIDE_WINDOW else None
    return Nearby(left, right, content_only=False, dimensions=dimensions)


def _window(left: str, right: str, size: int) -> Scanner:
    return Nearby(
        [left] * size,
        [right] * size,
        content_only=True,
        steps_over_function_words=True,
        dimensions=WIDE_DIMENSIONS if size > WIDE_WINDOW else None,
    )


def _topic(size: int) -> Scanner:
    names = ["topic"] * size
    return Nearby(
        names, names, content_only=True, crosses_sentences=True, dimensions=WIDE_DIMENSIONS
    )


CONTEXT_TYPES = {
    "grammar": ContextType(
        "Grammatical relations, with their prepositions. Finds words that can replace each other.",
        lambda _, relations: Linked(relations),
        needs="relations",
    ),
    "classic": ContextType(
        "Dagan's five: subject, object, adjective, noun modifier and noun-preposition-noun.",
        lambda _, relations: Linked(relations, classic=True),
        needs="relations",
    ),
    "bigram": ContextType("The token before, and the token after.", lambda *_: _positional(1)),
    "trigram": ContextType("The two tokens before, around and after.", lambda *_: Pairs()),
    "positional": ContextType(
        "Every token up to N away, with its place.", lambda size, _: _positional(size), 2
    ),
    "window": ContextType(
        "The N nearest content words on each side, within the sentence.",
        lambda size, _: _window("near", "near", size),
        2,
    ),
    "directed": ContextType(
        "Like window, with left and right kept apart.",
        lambda size, _: _window("near-left", "near-right", size),
        2,
    ),
    "nearest": ContextType(
        "The first noun, verb and adjective on each side.", lambda *_: Nearest(), needs="tags"
    ),
    "sentence": ContextType(
        "Content words of the same sentence. Finds related words.",
        lambda *_: _window("same-sentence", "same-sentence", LONGEST_SENTENCE),
    ),
    "topic": ContextType(
        "Content words up to N tokens away, across sentences. Finds words of one topic.",
        lambda size, _: _topic(size),
        50,
    ),
    "document": ContextType("Content words of the same document.", lambda *_: SameDocument()),
    "occurrence": ContextType("The documents that a word occurs in.", lambda *_: Occurrence()),
}
COMBINED = ("grammar", "positional:2", "window:2")
COMBINED_DESCRIPTION = "Grammar, position and nearby words side by side. Finds the best synonyms."


def parse_context_type(text: str) -> tuple[str, int]:
    """The name and size in a text such as "window:5". Raises `ThesaurusError` for a wrong one."""
    name, colon, size = text.strip().partition(":")
    if name not in CONTEXT_TYPES:
        sized = (name + ":N" * bool(kind.default_size) for name, kind in CONTEXT_TYPES.items())
        raise unknown_choice("context type", text, ["combined", *sized])
    default = CONTEXT_TYPES[name].default_size
    if colon and not default:
        raise ThesaurusError(f"The context type '{name}' takes no size.")
    if colon and not (
        size.isdecimal() and len(size) < 9 and 1 <= int(size) <= LARGEST_CONTEXT_SIZE
    ):
        raise ThesaurusError(
            f"The size in '{text}' must be from 1 to {LARGEST_CONTEXT_SIZE:,}, "
            f"as in {name}:{default}."
        )
    return name, int(size) if colon else default
