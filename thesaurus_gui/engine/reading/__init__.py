"""Files, folders and archives to documents."""

from .document import Document, Token
from .formats import INPUT_FORMATS
from .options import ReadOptions
from .read import questions, read, read_counts
from .report import Question, Report, Skipped
from .sources import Source, find_sources, sample_sources

__all__ = [
    "INPUT_FORMATS",
    "Document",
    "Question",
    "ReadOptions",
    "Report",
    "Skipped",
    "Source",
    "Token",
    "find_sources",
    "questions",
    "read",
    "read_counts",
    "sample_sources",
]
