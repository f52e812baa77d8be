"""Build a thesaurus from your own texts, and see why its words are similar."""

from .engine.api.thesaurus import Thesaurus
from .engine.base.errors import Cancelled, Message, Remedy, ThesaurusError, UnknownWord
from .engine.contexts.types import Contexts
from .engine.results import Explanation, Neighbor, Word
from .engine.similarity.ranking import Filter

__version__ = "1.0.0"
__all__ = [
    "Cancelled",
    "Contexts",
    "Explanation",
    "Filter",
    "Message",
    "Neighbor",
    "Remedy",
    "Thesaurus",
    "ThesaurusError",
    "UnknownWord",
    "Word",
]
