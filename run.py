"""Runs Thesaurus GUI from this folder, in an environment that it makes from pinned versions.

python3 run.py [PATH...]           open the window
python3 run.py thesaurus ARGS      the command line
python3 run.py test [ARGS]         the tests; ARGS go to pytest
python3 run.py lowest [ARGS]       the tests, with the lowest versions that pyproject.toml allows
python3 run.py lint                ruff, mypy and import-linter
python3 run.py benchmark ARGS      the benchmarks
python3 run.py bundle              build the stand-alone program in dist/
python3 run.py pin [ARGS]          pin what pyproject.toml asks for; ARGS go to uv

The first launch also compiles and unpacks what the program needs. Meanwhile it downloads the
sentence models, unless THESAURUS_NO_MODELS=1 is set.
"""

import compileall
import ctypes
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file must explain itself to an older Python)
    sys.exit(f"Thesaurus GUI needs Python 3.11 or later. This is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
PINS = ROOT / "packaging" / "pins"
ENVIRONMENTS = ROOT / ".venv"

# The system libraries that Qt needs on Linux, each with its package on Debian and on Arch.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Runs a step of the set-up, keeping standard output free for results."""
    return subprocess.call(command, stdout=sys.stderr) == 0


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_commands(libraries: list[str]) -> list[list[str]]:
    debian, arch = ({QT_LIBRARIES[library][column] for library in libraries} for column in (0, 1))
    rpm = [f"{library}()(64bit)" for library in libraries]
    managers = {
        "apt-get": [["update"], ["install", "-y", *sorted(debian)]],
        "dnf": [["install", "-y", *rpm]],
        "zypper": [["install", "-y", *rpm]],
        "pacman": [["-S", "--needed", "--noconfirm", *sorted(arch)]],
    }
    manager = next(filter(shutil.which, managers), "")
    return [[manager, *arguments] for arguments in managers.get(manager, [])]


def provide_qt_libraries() -> bool:
    """Installs what is missing if that needs no password, and otherwise says how to."""
    missing = [name for name in QT_LIBRARIES if sys.platform == "linux" and not loads(name)]
    if not missing:
        return True
    say(f"The window needs system libraries that are missing: {', '.join(missing)}.")
    sudo = ["sudo"] if os.geteuid() else []
    commands = [[*sudo, *command] for command in install_commands(missing)]
    may_install = not sudo or (shutil.which("sudo") and succeeds("sudo", "-n", "true"))
    if commands and may_install and all(succeeds(*command) for command in commands):
        return True
    remedy = " && ".join(map(shlex.join, commands)) or "your system's package manager"
    say(f"Install them with:\n    {remedy}")
    return False


def environment(name: str, pins_folder: Path = PINS) -> Path:
    """The Python of an environment with the pins of NAME.txt, which can import this checkout."""
    folder, pins = ENVIRONMENTS / name, pins_folder / f"{name}.txt"
    paths = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
    python = Path(paths["scripts"], "python.exe" if os.name == "nt" else "python")
    stamp = folder / "installed"
    wanted = os.fsencode(f"{sys.version}\n{ROOT}\n") + pins.read_bytes()
    if python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return python
    if not find_spec("ensurepip"):
        sys.exit("This Python lacks venv. On Debian or Ubuntu: sudo apt-get install python3-venv")
    say(f"Installing packages in {folder}. This is done once, and takes a minute or two.")
    # uv is several times as quick, but it ignores pip's settings, so it is used only if asked for.
    uv, install = os.environ.get("THESAURUS_UV"), ["pip", "install", "--quiet", "--no-deps"]
    installer = [uv, *install, "--python", python] if uv else [python, "-I", "-m", *install]
    if not (
        succeeds(sys.executable, "-m", "venv", "--clear", folder)
        and succeeds(*installer, "-r", pins)
    ):
        sys.exit("The packages could not be installed, for the reason above. Try again.")
    # A relative path is plain ASCII, so it does not depend on the locale that reads the file.
    Path(paths["purelib"], "checkout.pth").write_text(os.path.relpath(ROOT, paths["purelib"]))
    stamp.write_bytes(wanted)  # Last, so that an interrupted install starts afresh.
    return python


def install_models(python: Path) -> int:
    command = [python, "-P", "-m", "thesaurus_gui.cli", "models", "--download"]
    return subprocess.call(command, stdout=sys.stderr)


def fetch_models(python: Path, *arguments: str) -> None:
    """They are fetched once, with the packages. Later launches stay offline."""
    if (stamp := ENVIRONMENTS / "app" / "models-tried").exists():
        return
    options = {each.partition("=")[0] for each in arguments}
    installs_them = arguments[:1] == ("models",) and options & {"--download", "--from"}
    if not installs_them and not os.environ.get("THESAURUS_NO_MODELS"):
        say(
            "Setting up the sentence models, which fit replacements to the sense that is meant.\n"
            "To do without them, press Ctrl-C, and start again with THESAURUS_NO_MODELS=1."
        )
        if status := install_models(python):
            say("Going on without them. To try again: python3 run.py thesaurus models --download")
        if status < 0:
            return  # It was killed.
    stamp.touch()  # Last, so that the next launch takes up a download that was interrupted.


def prepare(python: Path, module: str, argument: str, meanwhile: Callable[[], object]) -> None:
    """Runs the program's own set-up, once. The program works without it, so it may fail."""
    if (stamp := ENVIRONMENTS / "app" / f"{module}-prepared").exists():
        meanwhile()
        return
    say("Preparing for quick starts.")
    with subprocess.Popen([python, "-P", "-m", module, argument], stdout=sys.stderr):
        meanwhile()
    compileall.compile_dir(ROOT / "thesaurus_gui", quiet=2)
    stamp.touch()


def app_environment(*arguments: str) -> Path:
    python = environment("app")
    prepare(python, "thesaurus_gui.cli", "prepare", lambda: fetch_models(python, *arguments))
    return python


def become(python: Path, module: str, *arguments: str) -> int:
    """Replaces this process where the system can, so that signals reach the program itself."""
    command = [str(python), "-P", "-m", module, *arguments]
    return subprocess.call(command) if os.name == "nt" else os.execv(python, command)


def window(*arguments: str) -> int:
    python = app_environment()
    uses_x11 = os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY")
    if provide_qt_libraries():
        # Its answers would be void if WordNet's definitions came after them.
        prepare(python, "thesaurus_gui.gui", "--prepare", bool)
    elif uses_x11:
        return 1
    return become(python, "thesaurus_gui.gui", *arguments)


def thesaurus(*arguments: str) -> int:
    return become(app_environment(*arguments), "thesaurus_gui.cli", *arguments)


def run_tests(python: Path, *arguments: str) -> int:
    provide_qt_libraries()
    os.chdir(ROOT)
    return become(python, "pytest", *arguments)


def test(*arguments: str) -> int:
    return run_tests(environment("dev"), *arguments)


def resolves(output: Path, *options: str | Path) -> bool:
    """Writes pins that meet pyproject.toml, and returns whether there are any."""
    uv = [environment("dev").with_name("uv"), "pip", "compile", "pyproject.toml", "--quiet"]
    form = ["--no-header", "--no-annotate", "--output-file", output]
    return subprocess.call([*uv, *form, *options], cwd=ROOT) == 0


def lowest(*arguments: str) -> int:
    """Only direct requirements get their lowest versions. All else, such as pytest, may be new."""
    bounds, fresh = ENVIRONMENTS / "bounds.txt", ["--all-extras", "--upgrade"]
    if not (
        resolves(bounds, *fresh, "--resolution=lowest-direct", "--no-deps")
        and resolves(ENVIRONMENTS / "lowest.txt", *fresh, "--group=dev", "--constraint", bounds)
    ):
        return 1
    # Old versions of one library call what newer versions of another have deprecated.
    return run_tests(
        environment("lowest", ENVIRONMENTS), "-Wignore::DeprecationWarning", *arguments
    )


def lint(*_: str) -> int:
    tools = environment("dev").parent
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports", "--no-logo"],
    )
    return sum(subprocess.call([tools / tool, *rest], cwd=ROOT) != 0 for tool, *rest in checks)


def benchmark(*arguments: str) -> int:
    python = environment("dev")
    provide_qt_libraries()
    return become(python, "benchmarks", *arguments)


def bundle(*arguments: str) -> int:
    python = environment("bundle")
    if not provide_qt_libraries() or install_models(python):
        return 1
    os.chdir(ROOT)
    return become(python, "PyInstaller", "--noconfirm", *arguments, "packaging/bundle.spec")


def pin(*arguments: str) -> int:
    """Versions already pinned stay, unless told --upgrade or --upgrade-package NAME."""
    everywhere = ["--universal", "--python-version=3.11"]
    as_tested = ["--constraint", PINS / "dev.txt", "--excludes", PINS / "excluded.txt"]
    for name, contents in {
        "dev": ["--all-extras", "--group=dev"],
        "app": as_tested,
        "bundle": ["--group=bundle", *as_tested],
    }.items():
        if not resolves(PINS / f"{name}.txt", *everywhere, *contents, *arguments):
            return 1
    return 0


def main(arguments: list[str]) -> int:
    commands = {
        run.__name__: run for run in (thesaurus, test, lowest, lint, benchmark, bundle, pin)
    }
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments and arguments[0] in commands:
        return commands[arguments[0]](*arguments[1:])
    return window(*arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
