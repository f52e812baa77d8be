"""Finds the MyThes files that LibreOffice or the system has installed."""

import os
from pathlib import Path

# Patterns for the folders that hold such files, under the folders that `_roots` gives.
_FOLDERS = (
    "mythes",  # Linux distributions' own packages
    "myspell",
    "[Ll]ibre[Oo]ffice*/share/extensions/dict-*",
    "LibreOffice.app/Contents/Resources/extensions/dict-*",
    "[Ll]ibre[Oo]ffice/*/user/uno_packages/cache/uno_packages/*/*",  # extensions that a user added
    "[Ll]ibre[Oo]ffice/*/user/uno_packages/cache/uno_packages/*/*/*",
)


def _roots() -> list[Path]:
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    named = filter(None, map(os.environ.get, ("PROGRAMFILES", "APPDATA", "XDG_CONFIG_HOME")))
    home = ("~/.config", "~/Library/Application Support")
    folders = (*shared.split(":"), *named, *home, "/opt", "/usr/lib", "/Applications")
    return [Path(folder).expanduser() for folder in folders]


def installed_mythes(language: str) -> list[Path]:
    """The files for a language code, such as th_de_DE_v2.dat. Links to one file count once."""
    names = (f"th_{language}_*.dat", f"thes_{language}*.dat", f"th_{language}.dat")
    patterns = [f"{folder}/{name}" for folder in _FOLDERS for name in names]
    found = (path for root in _roots() for each in patterns for path in sorted(root.glob(each)))
    return list(dict.fromkeys(path.resolve() for path in found if path.is_file()))
