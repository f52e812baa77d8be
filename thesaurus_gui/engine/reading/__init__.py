"""Turns files, folders and archives into documents.

`sources` lists the files, `archives` unpacks them, and `formats` picks a reader for each. A reader
yields `parts`, which `read` puts together into documents.
"""

# ruff: noqa: F401

from .document import Document, Token
from .formats import INPUT_FORMATS
from .options import check_read_options
from .read import questions, read, read_counts
from .report import Question, Report, Skipped
from .sources import Source, find_sources, sample_sources
