"""What only the window and the command line need. The manual neither shows nor promises it."""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from .engine.base.lazy import imported_on_use

if TYPE_CHECKING:
    from .engine.api.folders import language_at
    from .engine.api.preparing import prepare_program
    from .engine.api.remembering import Remembering
    from .engine.base.import_order import import_packages_first
    from .engine.base.kernels import never_wait_in_this_thread
    from .engine.base.resources import SHIPPED_CACHE, DataFolders, resource_text
    from .engine.base.whole_files import own_text
    from .engine.building.preview import detected_language
    from .engine.concordance.line_ids import LinesById
    from .engine.importing import COLUMN_KINDS, SheetColumn, SheetError, SheetLayout
    from .engine.judgements.entries.drafts import without_untouched
    from .engine.manuscript.drafts import Draft, DraftStore, version_of
    from .engine.manuscript.files import write_plain_text
    from .engine.manuscript.reviewing.ignored import IgnoreLists
    from .engine.writing.shape import description_and_pattern
else:
    __getattr__ = imported_on_use(__name__)
