"""The word card."""

from dataclasses import dataclass

from ..sources import WordSources


@dataclass(frozen=True)
class WordCard:
    word: str
    pos: str
    definition: str | None
    labels: tuple[str, ...]
    examples: tuple[str, ...]
    prepositions: tuple[str, ...]
    collocates: tuple[str, ...]
    more_than: tuple[str, ...]
    less_than: tuple[str, ...]
    verbs: tuple[str, ...]
    adjectives: tuple[str, ...]


def card(sources: WordSources, text: str, instead_of: str, sense: int | None) -> WordCard:
    raise NotImplementedError
