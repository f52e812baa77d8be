"""Writes a thesaurus, or any table, in the formats of other programs."""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from ..base.lazy import imported_on_use

if TYPE_CHECKING:
    from .formats import EXPORT_FORMATS, ExportFormat
    from .preview import entry_html
    from .tables import TABLE_FORMATS, write_table
else:
    __getattr__ = imported_on_use(__name__)
