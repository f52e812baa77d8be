"""A job is added or removed by its own package and one list."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from thesaurus_gui.gui.jobs import JOBS
from thesaurus_gui.gui.shell.job import Job, MenuPlace
from thesaurus_gui.gui.shell.layouts import Layout, LazyPane
from thesaurus_gui.gui.shell.pane import Pane
from thesaurus_gui.gui.widgets.controls import action


class LengthPane(Pane):
    identifier, title, keys = "length", "Length", "F9"

    def __init__(self, session):
        super().__init__(session)
        self.watch(session.word_changed)

    def refresh(self):
        self.say(f"{len(self.session.query.word.word)} letters")


class CountJob(Job):
    layout = Layout("count", "Count", "Ctrl+Shift+N", "", "neighbors", upper=("length", "absent"))

    def __init__(self, shell):
        super().__init__(shell)
        self.panes = [LazyPane(LengthPane, shell.session)]
        self.menus = {MenuPlace.TOOLS: lambda menu: action(menu, "Find zinc", self.find_zinc)}

    def find_zinc(self):
        self.session.search("zinc")


def test_a_new_job_gets_its_layout_pane_and_menus(start, farm):
    user = start(farm.path, jobs=[*JOBS, CountJob])
    user.press("Ctrl+Shift+N")
    user.choose("Tools", "Find zinc")
    assert user.window.pane("length").message.text() == "4 letters"
    assert "copper" in user.listed()
    user.window.close()
    assert start(farm.path, jobs=[*JOBS, CountJob]).window.pane("length").isVisible()
    assert start(farm.path).window.job.layout.title == "Explore"  # The job has gone again.


@pytest.mark.parametrize("absent", JOBS, ids=lambda job: job.layout.identifier)
def test_the_window_works_without_any_one_job(start, farm, absent):
    user = start(farm.path, jobs=[each for each in JOBS if each is not absent])
    window = user.window
    for name in window.jobs:
        window.layouts.show(name)
        user.search("cat")
        user.search("hungry dog")
        user.press("Ctrl+Z", "Ctrl+1")
    for name in window.layouts.side_panes:
        window.layouts.bring_up(name)
        user.wait()
        assert window.pane(name).is_filled or window.pane(name).message.text(), name
    user.choose("Help", "Keyboard")
    titles = {item.text() for menu in window.findChildren(QMenu) for item in menu.actions()}
    assert f"{absent.layout.title} layout" not in titles
    offered = {item.text() for item in window.findChildren(QAction)}
    assert ("Mark as synonym" in offered) == ("edit" in window.jobs)
    assert ("Open in the concordance" in offered) == ({"explore", "research"} <= {*window.jobs})


@pytest.mark.parametrize(
    ("module", "line"),
    [
        ("explore/views/map.py", "from ...edit.models import workbook"),
        ("shell/menus.py", "from ..write import job"),
        ("newcomer/job.py", "from ..research.models import subcorpora"),
    ],
)
def test_import_linter_refuses_a_tie_to_a_job(pytestconfig, tmp_path, module, line):
    root, sources = pytestconfig.rootpath, shutil.ignore_patterns("__pycache__")
    gui = (
        shutil.copytree(root / "thesaurus_gui", tmp_path / "thesaurus_gui", ignore=sources) / "gui"
    )
    shutil.copytree(root / "scripts", tmp_path / "scripts", ignore=sources)
    shutil.copy(root / "pyproject.toml", tmp_path)
    (gui / "newcomer").mkdir()
    (gui / "newcomer" / "__init__.py").touch()
    with (gui / module).open("a") as file:
        file.write(f"{line}\n")
    lint = "from importlinter.cli import lint_imports_command as lint; lint(['--contract=jobs'])"
    outcome = subprocess.run(
        [sys.executable, "-c", lint], cwd=tmp_path, capture_output=True, text=True
    )
    assert outcome.returncode == 1
    assert f"thesaurus_gui.gui.{module[:-3].replace('/', '.')} ->" in outcome.stdout
