"""Imports are most of the time that a launch takes, so the slow ones must wait until needed."""

import ast
import subprocess
import sys
from importlib import import_module
from inspect import ismodule
from pathlib import Path

import pytest
from typer.main import get_command

import thesaurus_gui
from thesaurus_gui.cli.app import MODULES, app_for

SLOW = {
    "nltk",
    "pyqtgraph",
    "rdflib",
    "sklearn",
    "scipy.linalg",
    "scipy.sparse",
    "numba",
    "pydantic",
}
# However slow the machine, the stand-ins are given time to finish.
LOOK_UP = """
import contextlib, sys
from thesaurus_gui.cli import main
from thesaurus_gui.engine.base import kernels
kernels.TIME_TO_LOAD = 600
sys.argv[1:] = ["choices", "builtin:english", "happy"]
with contextlib.suppress(SystemExit):
    main()
"""


def imported_by(code):
    listing = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return {
        *subprocess.run(
            listing, capture_output=True, check=True, text=True, errors="replace"
        ).stdout.split()
    }


def test_neither_front_end_imports_a_slow_library():
    code = "import thesaurus_gui.gui.jobs; from thesaurus_gui.cli.app import app_for; app_for()"
    assert not SLOW & imported_by(code)


def test_the_window_is_shown_before_its_jobs_and_their_tools_are_imported():
    packages = {
        name.rpartition(".")[0] for name in imported_by("import thesaurus_gui.gui.application")
    }
    late = (
        "gui.explore",
        "gui.write",
        "engine.reading.readers",
        "engine.writing",
        "engine.building",
    )
    assert not packages & {f"thesaurus_gui.{name}" for name in late}


def test_a_look_up_needs_no_compiler_reader_exporter_or_builder(general):
    general.choices("happy")  # SciPy makes one of its tables, once.
    modules = imported_by(LOOK_UP)
    unused = ("reading.formats", "export.job", "building.driver", "judgements.judgements")
    assert "thesaurus_gui.engine.writing.choices" in modules
    assert not modules & {*SLOW, *(f"thesaurus_gui.engine.{name}" for name in unused)}


def test_each_command_is_listed_under_its_module():
    def commands(app):
        return [*get_command(app).commands]

    for names in MODULES.values():
        assert commands(app_for(names.split()[0])) == names.split()
    assert commands(app_for("--help")) == " ".join(MODULES.values()).split()


def test_every_name_that_is_imported_on_use_exists():
    root = Path(thesaurus_gui.__file__).parent
    paths = [path for path in root.rglob("*.py") if b"= imported_on_use(" in path.read_bytes()]
    assert len(paths) > 5
    for path in (each.relative_to(root.parent) for each in paths if each.name != "lazy.py"):
        module = import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        imports = ast.parse((root.parent / path).read_bytes()).body[-1].body
        names = sorted(alias.name for each in imports for alias in each.names)
        assert module.__all__ == names
        assert not any(ismodule(getattr(module, name)) for name in names)


def test_a_worker_imports_only_its_part_of_the_engine():
    modules = imported_by("import thesaurus_gui.engine.building.tasks")
    assert not {*SLOW, "thesaurus_gui.engine.api"} & modules


def test_the_public_names_are_listed_and_no_others_are_found():
    assert {*thesaurus_gui.__all__} <= {*dir(thesaurus_gui)}
    with pytest.raises(ImportError):
        from thesaurus_gui import Model  # noqa: F401
