"""Which files a thesaurus was made from."""

import json
from pathlib import Path

from ..base.errors import ThesaurusError
from .damage import DAMAGE
from .manifest import Manifest


def sizes_of_sources(folder: Path) -> dict[str, int | None] | None:
    """The size of the sheet of metadata is not stored. None means that the list is damaged."""
    try:
        read = Manifest.read(folder).reader(folder).files_read()
        sizes = {path: size for path, (size, _) in read.items()}
        record = folder / "metadata.json"
        sheet = json.loads(record.read_bytes()) if record.exists() else {}
        return sizes | ({str(sheet["source"]): None} if "source" in sheet else {})
    except (ThesaurusError, *DAMAGE):
        return None
