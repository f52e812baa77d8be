"""A manuscript as the JSON of a draft, which needs a copy of the source's bytes beside it."""

import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from ..base.errors import ThesaurusError
from ..reading.decoding import without_surrogates
from .files import is_plain_file, line_end_of
from .manuscript import Manuscript
from .origin import Origin, plain_suffix
from .plain import PlainSource
from .revision import Revision

Record = dict[str, Any]
_LOST = "The kept copy of its file was lost, so your text has come back without its changes marked."


def source_bytes(manuscript: Manuscript) -> bytes:
    return manuscript._revision.source.data


def record_of(manuscript: Manuscript, copy_name: str) -> Record:
    origin, revision = manuscript._origin, manuscript._revision
    return {
        "text": manuscript.text,
        "source": origin.path,
        "is_edited": manuscript.is_edited,
        "skipped": origin.remark,
        "changes": revision.alignment.differences(),
        "edited_at": revision.edited_at.isoformat(),
        "copy": {
            "name": copy_name,
            "suffix": origin.suffix,
            "encoding": origin.encoding,
            "is_edited": origin.is_edited,
        },
    }


def manuscript_of(record: Record, read_copy: Callable[[str], bytes]) -> Manuscript:
    """Raises `TypeError` or `KeyError` for a record that is too damaged to give even the text."""
    text, path, remark = record["text"], record["source"], record["skipped"]
    if not all(isinstance(each, str) for each in (text, path, remark)):
        raise TypeError("The draft is damaged.")
    if not (copy := record.get("copy")):  # As in version 1.1.
        return _of_text(record, remark)
    try:
        suffix, encoding = copy["suffix"], copy["encoding"]
        origin = Origin(path, suffix, encoding, remark, bool(copy["is_edited"]))
        revision = Revision(origin.source_of(read_copy(copy["name"])))
        revision.restore(text, record["changes"], datetime.fromisoformat(record["edited_at"]))
    except (OSError, ThesaurusError, ValueError, TypeError, LookupError, OverflowError):
        return _of_text(record, _LOST)
    return Manuscript._of(revision, origin)


def _of_text(record: Record, remark: str) -> Manuscript:
    """The text as it was stored is the original, and is saved as plain text."""
    path, suffix, line_end = Path(record["source"]), ".txt", "\n"
    if record["source"]:
        suffix, line_end = plain_suffix(path), record.get("line_end") or line_end_of(path)
        if suffix != path.suffix.lower() and not is_plain_file(path):
            remark = f"{remark} This text will be saved as plain text.".strip()
    # Version 1.1 kept the character that Shift+Enter types.
    written = line_end.join(re.split("\r\n|[\r\n\u2028\u2029]", record["text"]))
    origin = Origin(record["source"], suffix, remark=remark, is_edited=bool(record["is_edited"]))
    return Manuscript._of(Revision(PlainSource(without_surrogates(written).encode())), origin)
