"""Words for a description."""

from dataclasses import dataclass

from ..sources import WordSources


@dataclass(frozen=True)
class FoundWord:
    word: str
    pos: str
    definition: str | None
    score: float
    labels: tuple[str, ...]
    sense: int | None


def words_for(sources: WordSources, description: str, k: int) -> list[FoundWord]:
    raise NotImplementedError


def prepare_descriptions(sources: WordSources) -> None:
    raise NotImplementedError
