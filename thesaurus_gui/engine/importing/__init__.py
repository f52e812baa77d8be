"""Reads entries from a publisher's sheet, or from one of our own exports."""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from ..base.lazy import imported_on_use

if TYPE_CHECKING:
    from .changes import EntryChange
    from .columns import SheetColumn, SheetError, SheetLayout
    from .headword_lists import read_headwords
    from .importer import EntryImport, import_entries
    from .layout import Columns
    from .names import COLUMN_KINDS
else:
    __getattr__ = imported_on_use(__name__)
