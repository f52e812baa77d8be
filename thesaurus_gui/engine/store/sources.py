"""Which files a thesaurus was made from."""

from pathlib import Path

from ..base.errors import ThesaurusError
from .damage import DAMAGE
from .manifest import Manifest
from .stored import read_json


def sizes_of_sources(folder: Path) -> dict[Path, int | None] | None:
    """The size of the sheet of metadata is not stored. None means that the list is damaged."""
    try:
        read = read_json(folder / Manifest.read(folder).generation / "files")
        sizes = {Path(path): size for path, (size, _) in read.items()}
        sheet = read_json(folder / "metadata") if (folder / "metadata.json").exists() else {}
        return sizes | ({Path(sheet["source"]): None} if "source" in sheet else {})
    except (ThesaurusError, AttributeError, *DAMAGE):
        return None
