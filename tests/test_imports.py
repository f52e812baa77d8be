"""Imports are most of the time that a launch takes, so the slow ones must wait until needed."""

import subprocess
import sys

import pytest

import thesaurus_gui

SLOW = {
    "nltk",
    "pyqtgraph",
    "rdflib",
    "sklearn",
    "scipy.linalg",
    "scipy.sparse",
    "numba.np.arraymath",
}


def imported_by(code):
    listing = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return {*subprocess.run(listing, capture_output=True, check=True, text=True).stdout.split()}


def test_neither_front_end_imports_a_slow_library():
    assert not SLOW & imported_by("import thesaurus_gui.cli.app, thesaurus_gui.gui.application")


def test_a_worker_imports_only_its_part_of_the_engine():
    modules = imported_by("import thesaurus_gui.engine.building.tasks")
    assert not {*SLOW, "thesaurus_gui.engine.api"} & modules


def test_the_public_names_are_listed_and_no_others_are_found():
    assert {*thesaurus_gui.__all__} <= {*dir(thesaurus_gui)}
    with pytest.raises(ImportError):
        from thesaurus_gui import Model  # noqa: F401
