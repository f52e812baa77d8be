"""The JSON file in which colleagues exchange their judgements."""

import json
from collections.abc import Sequence
from pathlib import Path

from ...base.errors import ThesaurusError
from ...base.whole_files import whole_file
from ...reading.user_files import LARGEST_FILE
from ..entries.entry import Entry
from .records import BAD_RECORD, from_record, to_record

FORMAT = "thesaurus-gui-judgements"
VERSION = 3
_BEFORE_JSON = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"  # Byte order marks and white space.


def write_entries(path: Path, entries: Sequence[Entry]) -> None:
    content = {"format": FORMAT, "format_version": VERSION, "entries": [*map(to_record, entries)]}
    with whole_file(path) as file:
        file.write(json.dumps(content, ensure_ascii=False, indent=1).encode() + b"\n")


def read_entries(path: Path) -> list[Entry]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise ThesaurusError(f"{path} is larger than the limit of {LARGEST_FILE // 2**20} MB.")
        if not data.lstrip(_BEFORE_JSON).startswith((b"{", b"[")):
            raise ThesaurusError(
                f"{path} is not a file of judgements. That is the JSON file which a colleague "
                "gets by exporting their judgements. A table such as CSV cannot be merged."
            )
        # JSON is always Unicode. Guessing at another encoding could store a misspelt word.
        content = json.loads(data, strict=False)
        if not isinstance(content, dict) or content.get("format") != FORMAT:
            raise ValueError(f"its 'format' is not '{FORMAT}'")
        version, entries = content.get("format_version"), content.get("entries")
        if isinstance(version, int) and version > VERSION:
            raise ThesaurusError(
                f"{path} was saved by a newer version of this program (format {version}; this "
                f"one reads up to {VERSION}). Update the program to import it."
            )
        # Older versions only lack some optional fields, so their entries are read in the same way.
        if version not in (1, 2, VERSION) or not isinstance(entries, list):
            raise ValueError("it lacks 'format_version' or the list 'entries'")
        return [*map(from_record, entries)]
    except OSError as error:
        raise ThesaurusError(f"Could not read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ThesaurusError(
            f"{path} is not UTF-8 text. Export the judgements again, or save the file as UTF-8."
        ) from None
    except BAD_RECORD as error:
        raise ThesaurusError(
            f"{path} is not a whole file of exported judgements: {error}. Nothing was imported."
        ) from None
