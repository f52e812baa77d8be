"""Tags English text, and corrects the tagger's errors that would give the wrong lemma."""

from collections.abc import Sequence

import numpy as np

from ...base.spans import Spans
from ...settings.building import Settings
from ..tagger import english_tagger
from .adjectives import retag_adjectives
from .particles import mark_particles
from .pasts import retag_pasts
from .surnames import SURNAME, mark_surnames
from .tagged_text import TaggedText

__all__ = ["SURNAME", "tag_english"]


def tag_english(
    spellings: Sequence[str], tokens: np.ndarray, document_starts: np.ndarray, settings: Settings
) -> np.ndarray:
    """Each token's index into TAGS, or SURNAME. `tokens` index `spellings`, markers first."""
    spellings = Spans.of(spellings)
    tags = english_tagger().tag_text(spellings, tokens)
    if settings.edition.corrects_english_tags:
        text = TaggedText(spellings, tokens, tags)
        retag_adjectives(text, settings.analysed_as)
        retag_pasts(text)
        mark_particles(text)
        mark_surnames(text, document_starts)
    return tags
