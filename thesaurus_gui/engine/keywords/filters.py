"""Which keywords or key terms to list."""

from dataclasses import dataclass

import numpy as np

from ..base.errors import ThesaurusError, unknown_choice
from ..language.tags import PARTS_OF_SPEECH
from ..model.model import Model
from ..store.lexicon import POS_CODES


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

    def passes(
        self, model: Model, pos: np.ndarray, documents: np.ndarray, is_name: np.ndarray
    ) -> np.ndarray:
        """Whether each item is wanted. `pos` has indexes into `POS_CODES`."""
        # A corpus of one document, or without text, can do no better than that.
        fewest = min(self.min_documents, model.dispersion().documents.max())
        has_pos = np.isin(pos, [*map(POS_CODES.index, self.pos or POS_CODES)])
        return has_pos & (documents >= fewest) & (self.names | ~is_name)
