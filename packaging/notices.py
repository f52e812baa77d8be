"""Finds the licence texts that must travel with the bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).parent
NOTICE = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)


def gather_notices(sources: list[str]) -> list[tuple[str, str, str]]:
    """PyInstaller's entries for the licences of whatever the bundled files came from."""
    bundled = set(map(Path, sources))
    notices = [*_our_notices(), *_package_notices(bundled), *_system_notices(bundled)]
    return [(str(Path("licences", name)), str(path), "DATA") for name, path in notices]


def _our_notices() -> Iterator[tuple[str, Path]]:
    for path in (HERE.parent / "LICENSE", HERE.parent / "CREDITS.md", *HERE.glob("licences/*")):
        yield path.name, path
    yield "WordNet.txt", HERE.parent / "resources" / "wordnet" / "LICENSE.txt"
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for path in Path(folder).glob("LICENSE.txt"):
            yield "Python/LICENSE.txt", path


def _package_notices(bundled: set[Path]) -> Iterator[tuple[str, Path]]:
    for package in distributions():
        files = {file: Path(file.locate()) for file in package.files or ()}
        if bundled.isdisjoint(files.values()):
            continue
        for file, path in files.items():
            is_metadata = file.parts[0].endswith(".dist-info")
            # ONNX Runtime keeps its notices beside its code.
            is_at_top = len(file.parts) == 2 and file.suffix in ("", ".txt")
            is_notice = (is_metadata or is_at_top) and NOTICE.search(str(file))
            if is_notice or (is_metadata and file.name == "METADATA"):
                yield str(Path(f"{package.name}-{package.version}", *file.parts[1:])), path


def _system_notices(bundled: set[Path]) -> Iterator[tuple[str, Path]]:
    """Debian and Ubuntu keep a copyright file for each library."""
    libraries = [f"*/{path.name}" for path in bundled if path.match("lib/*-linux-gnu/lib*")]
    if not libraries or not shutil.which("dpkg"):
        return
    owners = subprocess.check_output(["dpkg", "--search", *libraries], text=True)
    for package in set(re.findall(r"^([^\s:]+):", owners, re.MULTILINE)):
        yield f"{package}/copyright", Path("/usr/share/doc", package, "copyright")
