"""Which keywords or key terms to list."""

from dataclasses import dataclass

from ..base.errors import ThesaurusError, unknown_choice
from ..language.tags import PARTS_OF_SPEECH


@dataclass(frozen=True)
class KeywordFilter:
    names: bool
    pos: str | None
    min_documents: int

    def __post_init__(self) -> None:
        if self.pos and not set(self.pos) <= PARTS_OF_SPEECH.keys():
            raise unknown_choice("part of speech", self.pos, PARTS_OF_SPEECH)
        if self.min_documents < 1:
            raise ThesaurusError("The number of documents must be 1 or more.")
