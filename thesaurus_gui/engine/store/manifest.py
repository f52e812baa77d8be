"""thesaurus.json: what a thesaurus was built from, how, and which generation is current."""

import dataclasses
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self
from zlib import crc32

from ..base.errors import Message, Remedy, ThesaurusError
from ..base.thesaurus_folder import MANIFEST
from ..settings.building import Settings
from ..settings.reading import ReadOptions
from .damage import DAMAGE, damaged
from .format_1 import Format1Reader
from .generation import GenerationReader

FORMAT = "thesaurus-gui"
_READERS = {1: Format1Reader, 2: GenerationReader}  # By the version of the format.
FORMAT_VERSION = max(_READERS)
GENERATION = re.compile(r"generation-[0-9a-f]{16}")


@dataclass(frozen=True)
class Import:
    """One build or addition, as the user asked for it."""

    paths: tuple[str, ...]
    sample: bool
    options: ReadOptions = field(default_factory=ReadOptions)

    @property
    def is_empty(self) -> bool:
        return not self.paths and not self.sample


@dataclass(frozen=True)
class Manifest:
    generation: str
    settings: Settings
    imports: list[Import]
    documents: int
    sentences: int
    tokens: int
    words: int
    min_count: int
    skipped: list[dict[str, str]] = field(default_factory=list)  # Each has a path and a reason.
    # How many files were read in each encoding.
    encodings: dict[str, int] = field(default_factory=dict)
    formats: dict[str, int] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    format_version: int = FORMAT_VERSION

    @property
    def is_table(self) -> bool:
        """Whether it was loaded from ready counts, and so has no text."""
        return self.imports[0].options.format == "counts"

    def reader(self, folder: Path) -> GenerationReader:
        """For its generation in that thesaurus. All that differs by format is chosen here."""
        return _READERS[self.format_version](folder / self.generation)

    def dumps(self) -> str:
        header = {"format": FORMAT, "format_version": FORMAT_VERSION}
        messages = {
            "skipped": [row | {"reason": _as_stored(row["reason"])} for row in self.skipped],
            "warnings": [*map(_as_stored, self.warnings)],
        }
        return with_checksum(header | dataclasses.asdict(self) | messages)

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not folder.exists():
            raise ThesaurusError(
                f"There is no thesaurus at {folder}. Check the path, or build one."
            )
        if not (folder / MANIFEST).exists():
            raise ThesaurusError(f"{folder} is not a thesaurus: it has no {MANIFEST}.")
        try:
            values = read_versioned(folder)
            if values.keys() == {"format_version"}:
                raise ThesaurusError(f"The first build of {folder} has not finished.")
            has_checksum = _READERS[values["format_version"]].has_checksums
            if has_checksum and values.pop("checksum") != _checksum(values):
                raise ValueError("it fails its checksum")
            return cls._parse(values)
        except DAMAGE as error:
            raise damaged(folder, f"{MANIFEST}: {error}") from None

    @classmethod
    def _parse(cls, values: dict[str, Any]) -> Self:
        # The first release did not yet name its edition of the rules.
        values["settings"] = Settings(**{"rules": 1} | values["settings"])
        values["imports"] = [
            Import(tuple(each["paths"]), each["sample"], ReadOptions(**each["options"]))
            for each in values["imports"]
        ]
        values["skipped"] = [
            {"path": str(row["path"]), "reason": _as_message(row["reason"])}
            for row in values["skipped"]
        ]
        values["warnings"] = [*map(_as_message, values["warnings"])]
        manifest = cls(**values)
        for each in dataclasses.fields(cls):
            if not isinstance(values[each.name], getattr(each.type, "__origin__", each.type)):  # type: ignore[arg-type]
                raise ValueError(f"'{each.name}' has the wrong type")
        if not GENERATION.fullmatch(manifest.generation) or not manifest.imports:
            raise ValueError("it names no generation")
        return manifest


def _checksum(values: dict[str, Any]) -> int:
    """It is of the values and not of the bytes, so that a change of line ends does no harm."""
    covered = {name: value for name, value in values.items() if name not in ("format", "checksum")}
    return crc32(json.dumps(covered).encode())


def with_checksum(values: dict[str, Any]) -> str:
    return json.dumps(values | {"checksum": _checksum(values)}, indent=1)


def _as_stored(text: str) -> str | list[object]:
    """A message keeps its remedies apart, so that each front end can name its own options."""
    message = Message(text)
    remedies = map(dataclasses.asdict, message.remedies)
    return [message.problem, *remedies] if message.remedies else message.problem


def _as_message(stored: str | list[Any]) -> Message:
    if not isinstance(stored, list):
        return Message(str(stored))
    problem, *remedies = stored
    named = ({name: str(value) for name, value in each.items()} for each in remedies)
    return Message(str(problem), *(Remedy(**each) for each in named))


def read_versioned(folder: Path) -> dict[str, Any]:
    """The manifest's values, once its format and version have been checked."""
    values: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    if values.pop("format") != FORMAT:
        raise ValueError("it belongs to another program")
    if (version := values["format_version"]) > FORMAT_VERSION:
        raise ThesaurusError(
            f"{folder} was made by a newer version of this program (format {version}; this one "
            f"reads up to {FORMAT_VERSION}). Update the program to open it."
        )
    return values
