"""Reads entries from a publisher's sheet, or from one of our own exports."""

from .changes import EntryChange
from .importer import EntryImport, import_entries

__all__ = ["EntryChange", "EntryImport", "import_entries"]
