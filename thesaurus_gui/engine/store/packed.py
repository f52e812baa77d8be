"""The read-only format that General English ships in. See docs/maintainers/stored-formats.md."""

import hashlib
import json
import zlib
from collections.abc import Mapping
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

# Whole numbers from 0 up, or strings.
Arrays = Mapping[str, np.ndarray | Strings]


def _as_planes(numbers: np.ndarray) -> np.ndarray:
    """A row for each byte, the lowest first. The higher rows are mostly 0, and compress well."""
    if numbers.min(initial=0) < 0:
        raise ValueError("a packed number cannot be negative")
    numbers = numbers.astype(np.uint64)
    width = max((int(numbers.max(initial=0)).bit_length() + 7) // 8, 1)
    return np.array([(numbers >> 8 * byte).astype(np.uint8) for byte in range(width)])


def _from_planes(planes: np.ndarray) -> np.ndarray:
    width = 4 if len(planes) <= 4 else 8
    digits = np.zeros((planes.shape[1], width), np.uint8)
    for byte, plane in enumerate(planes):
        digits[:, byte] = plane
    return digits.view(f"<u{width}").ravel()


def write_packed(folder: Path, header: Mapping[str, Any], parts: Mapping[str, Arrays]) -> None:
    """Writes each part as one compressed file, and the header with a digest of them all."""
    folder.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256(json.dumps(header).encode())
    for part, arrays in parts.items():
        stored: dict[str, Any] = {
            name: values.data if isinstance(values, Strings) else _as_planes(values)
            for name, values in arrays.items()
        }
        np.savez_compressed(folder / f"{part}.npz", **stored)
        digest.update((folder / f"{part}.npz").read_bytes())
    opening = {"format": FORMAT, "format_version": VERSION, "digest": digest.hexdigest()[:16]}
    text = json.dumps(opening | dict(header), indent=1, ensure_ascii=False)
    (folder / HEADER).write_text(f"{text}\n", encoding="utf-8")


class Packed:
    """Reads a part only when it is asked for. The files' own checksums reveal any damage."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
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
                for name, array in read_npz(self._folder / f"{part}.npz").items()
            }
        except (OSError, EOFError, ValueError, BadZipFile, zlib.error) as error:
            raise self._damaged(f"{part}.npz", error) from None

    def _damaged(self, name: str, cause: Exception) -> ThesaurusError:
        return ThesaurusError(
            f"A file of General English is missing or damaged: {self._folder / name} ({cause}). "
            "Install the program again; your judgements are kept."
        )
