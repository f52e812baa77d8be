"""What only the window and the command line need. The manual neither shows nor promises it."""

from .engine.api.folders import language_at
from .engine.base.whole_files import own_text
from .engine.building.preview import detected_language
from .engine.importing import COLUMN_KINDS, SheetColumn, SheetError, SheetLayout
from .engine.reading.manuscripts import line_end_of, names_plain_text

__all__ = [
    "COLUMN_KINDS",
    "SheetColumn",
    "SheetError",
    "SheetLayout",
    "detected_language",
    "language_at",
    "line_end_of",
    "names_plain_text",
    "own_text",
]
