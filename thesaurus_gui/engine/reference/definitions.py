"""WordNet's definitions, read from a copy on this machine."""

import io
import os
import re
import stat
import sys
import zipfile
import zlib
from bisect import bisect_left
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..base.errors import ThesaurusError
from ..base.resources import USER_FOLDERS

FILE_ENDINGS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
FILES = tuple(f"{kind}.{end}" for kind in ("index", "data") for end in FILE_ENDINGS.values())
SYSTEM_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/local/WordNet-3.0/dict",
)
_VERSION, _HEADER_SIZE = b"WordNet 3.0 Copyright", 2_000  # Other versions number senses otherwise.
_PROXY_CONSENT = "NLTK_ALLOW_PROXIED_URLOPEN"

Folder = Path | zipfile.Path


class Gloss(NamedTuple):
    definition: str
    examples: tuple[str, ...] = ()  # Each has one of the sense's words, though not always this one.


def _download_folder() -> Path:
    return USER_FOLDERS.user_data_path / "nltk_data"


def _nltk_folders() -> list[Path]:
    """Where NLTK keeps its data. Importing NLTK to ask would take two seconds."""
    named = filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep))
    if sys.platform == "win32":
        system = [os.environ.get("APPDATA", "C:/"), "C:/", "D:/", "E:/"]
    else:
        system = ["/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib"]
    # In the bundle, `sys.prefix` is the folder that holds its data.
    parents = ["~", sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib", *system]
    folders = [*named, *(f"{parent}/nltk_data" for parent in parents)]
    return [Path(os.path.expanduser(each)) for each in folders]  # noqa: PTH111 (it never raises)


def _is_whole_copy(root: Folder) -> bool:
    for name in FILES:
        with (root / name).open("rb") as file:
            if _VERSION not in file.read(_HEADER_SIZE):
                return False
    return True


@cache
def find_wordnet() -> Folder | None:
    """The folder of a copy of WordNet 3.0, or None."""
    places: list[Path] = []
    for folder in (*_nltk_folders(), _download_folder()):
        places += [folder / "corpora" / "wordnet", folder / "corpora" / "wordnet.zip"]
    # WNSEARCHDIR is WordNet's own way to name its folder.
    places += map(Path, filter(None, [os.environ.get("WNSEARCHDIR"), *SYSTEM_FOLDERS]))
    for place in map(Path.absolute, places):  # The current folder or drive may change later.
        with suppress(KeyError, OSError, zipfile.BadZipFile, zlib.error):
            root = zipfile.Path(place, "wordnet/") if place.suffix == ".zip" else place
            if _is_whole_copy(root):
                return root
    return None


@cache
def _contents(root: Folder, name: str) -> bytes:
    return (root / name).read_bytes()


def _line_at(contents: bytes, start: int) -> str:
    return contents[start : contents.find(b"\n", start)].decode(errors="replace")


def _index_line(index: bytes, opening: str) -> str:
    """WordNet keeps an index sorted, for a search by halves. Empty if no line opens so."""

    def line_around(at: int) -> str:
        return _line_at(index, index.rfind(b"\n", 0, at) + 1)

    line = line_around(bisect_left(range(len(index)), opening, key=line_around))
    return line if line.startswith(opening) else ""


def gloss(lemma: str, pos: str, number: int) -> Gloss | None:
    """Copies of WordNet differ in their offsets, so a sense is found by its number.

    NLTK's own reader would first parse the whole index, and needs files that Debian leaves out.
    """
    if (root := find_wordnet()) is None:
        return None
    index, data = (_contents(root, f"{kind}.{FILE_ENDINGS[pos]}") for kind in ("index", "data"))
    entry = _index_line(index, f"{lemma.replace(' ', '_')} {pos} ")
    if not entry:
        return None
    offsets = [each for each in entry.split()[3:] if len(each) == 8]
    line = _line_at(data, int(offsets[number - 1])) if number <= len(offsets) else ""
    if not line or not line.startswith(offsets[number - 1]):
        raise ThesaurusError(f"The copy of WordNet at {root} is damaged. Install it again.")
    text = line.partition("|")[2].replace("`", "'")
    examples = map(str.strip, re.findall('"([^"]+)"', text))
    return Gloss(text.partition('"')[0].strip(" ;:,\r"), tuple(examples))


def definition(lemma: str, pos: str, number: int) -> str | None:
    return found.definition if (found := gloss(lemma, pos, number)) else None


def has_definitions() -> bool:
    """Whether this machine has a WordNet 3.0 to take definitions from."""
    return find_wordnet() is not None


def _make_private(folder: Path) -> None:
    """NLTK refuses folders that others can write to, and a umask of 002 makes all folders so."""
    for each in (folder, folder / "corpora"):
        each.mkdir(0o755, parents=True, exist_ok=True)
        if (mode := each.stat().st_mode) & (stat.S_IWGRP | stat.S_IWOTH) and os.name == "posix":
            each.chmod(mode & ~(stat.S_IWGRP | stat.S_IWOTH))


def _cause(error: Exception) -> str:
    """NLTK turns most failures into a `ValueError`, so only its text tells them apart."""
    if _PROXY_CONSENT in (text := " ".join(str(error).split())):
        return (
            "This machine goes online through a proxy, which NLTK uses only with your consent. "
            f"If you trust the proxy, start again with the environment variable {_PROXY_CONSENT}=1."
        )
    if isinstance(error, SyntaxError):
        return "A web page came in place of NLTK's index. The network may want you to log in."
    if "timed out" in text:
        return "The server did not answer in time."
    if "Error loading" in text or "urlopen error" in text:
        return f"Check the internet connection. ({text})"
    return f"{text.removesuffix('.')}."


def download_definitions() -> None:
    """Fetches NLTK's WordNet (11 MB) into the user's data folder. This goes online.

    Raises `ThesaurusError` if that fails.
    """
    from http.client import HTTPException

    import nltk

    folder = _download_folder()
    nltk.data.path.append(str(folder))  # NLTK opens files only below the folders on its path.
    try:
        _make_private(folder)
        nltk.download(
            "wordnet", str(folder), quiet=True, raise_on_error=True, print_error_to=io.StringIO()
        )
    except (OSError, ValueError, SyntaxError, HTTPException) as error:  # The third is for bad XML.
        raise ThesaurusError(
            f"Could not download the definitions. {_cause(error)} Another way is to put NLTK's "
            f"wordnet.zip into {folder / 'corpora'}, or to install your system's WordNet 3.0, "
            "such as Debian's wordnet-base."
        ) from None
    find_wordnet.cache_clear()
    if not has_definitions():
        raise ThesaurusError(f"What was downloaded to {folder} is not a whole WordNet 3.0.")
