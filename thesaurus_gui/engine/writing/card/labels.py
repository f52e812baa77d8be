"""A word's usage labels."""

from ..sources import WordSources


def labels_of(sources: WordSources, word: str, pos: str, sense: int | None) -> tuple[str, ...]:
    return ()
