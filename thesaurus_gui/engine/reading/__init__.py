"""Turns files, folders and archives into documents.

`sources` lists the files, `archives` unpacks them, and `formats` picks a reader for each. A reader
yields `parts`, which `assembly` puts together into documents.
"""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from ..base.lazy import imported_on_use

if TYPE_CHECKING:
    from .assembly import questions, read, read_counts
    from .document import Document, Token
    from .formats import INPUT_FORMATS
    from .options import check_read_options
    from .report import Question, Report, Skipped
    from .sources import Source, find_sources, sample_sources
else:
    __getattr__ = imported_on_use(__name__)
