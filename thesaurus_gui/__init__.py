"""Build a thesaurus from your own texts, and see why its words are similar."""

from .engine.api.thesaurus import Thesaurus
from .engine.base.errors import Cancelled, Message, Remedy, ThesaurusError, UnknownWord
from .engine.contexts.types import Contexts
from .engine.similarity.explanation import Explanation
from .engine.similarity.ranking import Filter, Neighbor
from .engine.words.word import Word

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
