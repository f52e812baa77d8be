"""Which keywords or key terms to list."""

from dataclasses import dataclass

import numpy as np

from ..base.errors import ThesaurusError
from ..model.model import Model
from ..store.lexicon import check_pos, has_pos


@dataclass(frozen=True)
class KeywordFilter:
    names: bool
    pos: str | None
    min_documents: int

    def __post_init__(self) -> None:
        check_pos(self.pos)
        if self.min_documents < 1:
            raise ThesaurusError("The number of documents must be 1 or more.")

    def passes(
        self, model: Model, pos: np.ndarray, documents: np.ndarray, is_name: np.ndarray
    ) -> np.ndarray:
        """Whether each item is wanted. `pos` has indexes into `POS_CODES`."""
        # A corpus of one document, or without text, can do no better than that.
        fewest = min(self.min_documents, model.dispersion().documents.max())
        return has_pos(pos, self.pos) & (documents >= fewest) & (self.names | ~is_name)
