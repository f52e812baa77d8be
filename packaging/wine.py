"""Runs Thesaurus GUI with Windows Python, under Wine.

python3 packaging/wine.py                the tests, and then `start`
python3 packaging/wine.py test [ARGS]    the tests; ARGS go to pytest
python3 packaging/wine.py start          a build with two jobs, and the window off screen
python3 packaging/wine.py bundle         build the Windows bundle, and use it as a new user
python3 packaging/wine.py python ARGS    Windows Python itself

It needs micromamba, uv, and Debian's wine, wine64, binutils-mingw-w64-x86-64 and
fonts-dejavu-core. All that it installs and builds is kept in .venv/wine/.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv" / "wine"
WINDOWS = HOME / "prefix" / "drive_c" / "windows"
FONTS = Path("/usr/share/fonts/truetype/dejavu")
PYTHON = "3.11"
LINKER, DUMPER = "x86_64-w64-mingw32-ld", "x86_64-w64-mingw32-objdump"
TOOLS = ("micromamba", "uv", "wine", LINKER, DUMPER)
# They would offer to download Mono and Gecko, add to the desktop's menu, wait in a debugger, and
# make each look at a file much slower.
UNWANTED = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,mountmgr.sys"
VARIABLES = {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    # Microsoft's C and OpenMP libraries come first, as Wine's lack what numpy and openTSNE call.
    "WINEDLLOVERRIDES": f"ucrtbase,vcomp140=n,b;{UNWANTED}=d",
    "QT_QPA_PLATFORM": "offscreen",
    "PYTHONDONTWRITEBYTECODE": "",  # Or each process that a test starts would compile every module.
}


def call(*command: str | Path) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install_from_conda(folder: Path, package: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    where = ["--platform=win-64", "--channel=conda-forge", "--prefix", folder]
    call("micromamba", "create", "--yes", "--quiet", *where, package)


def make_forwarder(name: str, targets: dict[str, str]) -> None:
    """Gives Windows a library whose functions are each found in another."""
    definition = HOME / f"{name}.def"
    lines = [f"LIBRARY {name}.dll", "EXPORTS", *map("=".join, targets.items())]
    definition.write_text("\n".join(lines) + "\n")
    call(LINKER, "--shared", "--entry=0", definition, "-o", WINDOWS / "system32" / f"{name}.dll")


def provide_windows() -> None:
    """Makes a Windows 10, with the parts of it that Debian 12's Wine lacks."""
    stamp, parts = HOME / "prefix" / "installed", HOME / "parts"
    if stamp.exists():
        return
    HOME.mkdir(parents=True, exist_ok=True)
    call("wine", "winecfg", "-v", "win10")
    call("wineserver", "--wait")
    install_from_conda(parts, "icu")
    libraries = parts / "Library" / "bin"
    [icu] = libraries.glob("icuuc[0-9]*.dll")
    for library in (libraries / "ucrtbase.dll", icu, *libraries.glob("icudt[0-9]*.dll")):
        shutil.copy(library, WINDOWS / "system32")
    # Qt calls Windows' own ICU, whose names have no version number. Rust calls ProcessPrng.
    exports = subprocess.check_output([DUMPER, "--private-headers", icu], text=True)
    names = re.findall(r"\] ((\w+)_\d+)$", exports, re.MULTILINE)
    make_forwarder("icuuc", {plain: f"{icu.stem}.{numbered}" for numbered, plain in names})
    make_forwarder("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})
    shutil.copytree(FONTS, WINDOWS / "Fonts", dirs_exist_ok=True)
    shutil.rmtree(parts)
    stamp.touch()


def environment(name: str) -> Path:
    """A Windows Python that holds packaging/pins/NAME.txt and sees this folder."""
    folder, pins = HOME / name, ROOT / "packaging" / "pins" / f"{name}.txt"
    packages, stamp = folder / "Lib" / "site-packages", folder / "installed"
    if not stamp.exists():
        install_from_conda(folder, f"python={PYTHON}")
        # micromamba puts pip in lib/, as on Linux, and Windows cannot tell that from Lib/.
        shutil.rmtree(folder / "lib")
    if not stamp.exists() or stamp.read_bytes() != pins.read_bytes():
        system = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON}"]
        call("uv", "pip", "sync", "--quiet", *system, "--target", packages, pins)
        (packages / "checkout.pth").write_text(os.path.relpath(ROOT, packages))
        shutil.copy(pins, stamp)
    return folder / "python.exe"


def in_windows(path: str | Path) -> str:
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


def python(*arguments: str, pins: str = "dev") -> None:
    program = environment(pins)
    os.environ["WINEPATH"] = in_windows(program.parent / "Library" / "bin")
    # Under Wine, Python cannot start with its output going straight to a file.
    call("bash", "-o", "pipefail", "-c", 'wine "$@" 2>&1 | cat', "wine", program, *arguments)


def test(*arguments: str) -> None:
    python("-m", "pytest", "-ra", *arguments)


def start() -> None:
    with tempfile.TemporaryDirectory(" é") as scratch:
        sample = in_windows(Path(scratch, "sample.thesaurus"))
        python("-m", "thesaurus_gui.cli", "build", "--sample", "--jobs", "2", "-o", sample)
        python("-m", "thesaurus_gui.gui", sample, "--smoke-test", "war")


def bundle() -> None:
    work, made = in_windows(HOME / "build"), in_windows(HOME / "dist")
    where = ["--workpath", work, "--distpath", made]
    python("-m", "thesaurus_gui.cli", "models", "--download", pins="bundle")
    python("-m", "PyInstaller", "--noconfirm", *where, "packaging/bundle.spec", pins="bundle")
    python("packaging/check_install.py", f"{made}\\thesaurus-gui", pins="bundle")


def main(arguments: list[str]) -> None:
    commands = {run.__name__: run for run in (test, start, bundle, python)}
    if arguments and arguments[0] not in commands:
        sys.exit(__doc__)
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Not on the PATH: {', '.join(missing)}. To see what is needed, pass --help.")
    os.environ.update(VARIABLES)
    for name in ("THESAURUS_DATA", "THESAURUS_MODELS", "THESAURUS_SPACY"):
        if os.environ.get(name):
            os.environ[name] = in_windows(os.environ[name])
    provide_windows()
    if arguments:
        commands[arguments[0]](*arguments[1:])
    else:
        test()
        start()


if __name__ == "__main__":
    main(sys.argv[1:])
