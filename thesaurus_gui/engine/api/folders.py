"""Questions about a thesaurus folder that can be answered without opening it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.paths import settled
from ..base.thesaurus_folder import MANIFEST
from ..model.general import is_general_english
from ..store.manifest import Manifest


def thesaurus_at(path: Path) -> Path | None:
    """The thesaurus folder, if the path is one or is its thesaurus.json. Otherwise None.

    The path of General English is returned as it is.
    """
    if is_general_english(path):
        return path
    folder = path.parent if path.name == MANIFEST else path
    with suppress(OSError):
        if (folder / MANIFEST).is_file():
            return folder.absolute()
    return None


def language_at(folder: Path) -> str:
    """The code of a thesaurus's language. It is empty if there is no sound thesaurus."""
    if is_general_english(folder):
        return "en"
    try:
        return Manifest.read(folder).settings.language
    except ThesaurusError:
        return ""


def is_built_from(folder: Path, paths: Iterable[Path]) -> bool:
    """Whether the folder holds a thesaurus of exactly these paths, with no document left out."""
    try:
        imports = Manifest.read(folder).imports
    except ThesaurusError:
        return False
    sources = tuple(str(settled(path)) for path in paths)
    return {(each.paths, each.options.where) for each in imports} == {(sources, None)}
