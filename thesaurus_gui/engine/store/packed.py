"""The read-only format that General English ships in. See docs/maintainers/stored-formats.md."""

import json
import zlib
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from ..base.arrays import Strings
from ..base.errors import ThesaurusError
from ..base.npy import read_npz

HEADER = "header.json"
FORMAT = "thesaurus-gui packed counts"
VERSION = 1


def _from_planes(planes: np.ndarray) -> np.ndarray:
    """The numbers, from a row for each of their bytes, the lowest first."""
    width = 4 if len(planes) <= 4 else 8
    digits = np.zeros((planes.shape[1], width), np.uint8)
    for byte, plane in enumerate(planes):
        digits[:, byte] = plane
    return digits.view(f"<u{width}").ravel()


class Packed:
    """Reads a part only when it is asked for. The files' own checksums reveal any damage."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            self.header: dict[str, Any] = json.loads((folder / HEADER).read_bytes())
            if (self.header["format"], self.header["format_version"]) != (FORMAT, VERSION):
                raise ValueError("it is of another version")
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise self._damaged(HEADER, error) from None

    def read(self, part: str) -> dict[str, Any]:
        """The part's `Strings` and its arrays of unsigned numbers, by name."""
        try:
            return {
                name: Strings(array) if array.ndim == 1 else _from_planes(array)
                for name, array in read_npz(self.folder / f"{part}.npz").items()
            }
        except (OSError, EOFError, ValueError, BadZipFile, zlib.error) as error:
            raise self._damaged(f"{part}.npz", error) from None

    def _damaged(self, name: str, cause: Exception) -> ThesaurusError:
        return ThesaurusError(
            f"A file of General English is missing or damaged: {self.folder / name} ({cause}). "
            "Install the program again; your judgements are kept."
        )
