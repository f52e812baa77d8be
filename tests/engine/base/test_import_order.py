"""Two threads import one library, as the map and a query do when the window starts."""

import subprocess
import sys

import pytest

# The package gives the other thread time to get into its module, which then needs the package.
LIBRARY = {
    "__init__.py": """
import __main__, time
__main__.in_package.set()
time.sleep(0.3)
from .{module} import COLOUR
""",
    "{path}.py": "import library; COLOUR = 'red'",
    "inner/__init__.py": "",
}
RACE = """
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from threading import Event
in_package = Event()
with ThreadPoolExecutor(2) as pool:
    package = pool.submit(import_module, "library")
    in_package.wait()
    module = pool.submit(import_module, "library.{module}")
print(package.result().COLOUR, module.result().COLOUR)
"""
BY_ITSELF = "from thesaurus_gui._front_end import import_packages_first; import_packages_first()"
OPENING = "import thesaurus_gui as t; t.Thesaurus.open(t.GENERAL_ENGLISH)"
BUILDING = """
import contextlib, thesaurus_gui as t
with contextlib.suppress(t.ThesaurusError):
    t.Thesaurus.build("missing.txt", folder + "/made")
"""
WINDOW = """
from PySide6.QtCore import QCoreApplication
from thesaurus_gui.gui.base.tasks import Runner
application, runner = QCoreApplication(), Runner()
"""


def printed_by(code, folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    script = f"import sys; sys.path.append(folder := sys.argv[1])\n{code}"
    command = [sys.executable, "-c", script, folder]
    ended = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=120)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout.split()


@pytest.mark.parametrize(
    ("start", "module"),
    [(OPENING, "part"), (BUILDING, "part"), (WINDOW, "part"), (BY_ITSELF, "inner.part")],
    ids=["opening", "building", "the window", "two levels down"],
)
def test_one_thread_imports_a_package_and_another_its_module(start, module, tmp_path):
    names = {"module": module, "path": module.replace(".", "/")}
    files = {f"library/{path}".format(**names): t.format(**names) for path, t in LIBRARY.items()}
    assert printed_by(f"{start}\n{RACE.format(**names)}", tmp_path, files) == ["red", "red"]


def test_a_program_can_still_load_a_plugin_whose_outer_package_does_not_exist(tmp_path):
    code = f"""{BY_ITSELF}
from importlib.util import module_from_spec, spec_from_file_location
spec = spec_from_file_location("plugins.one", folder + "/one/__init__.py")
sys.modules[spec.name] = plugin = module_from_spec(spec)
spec.loader.exec_module(plugin)
print(plugin.COLOUR)
"""
    files = {"one/__init__.py": "from .part import COLOUR", "one/part.py": "COLOUR = 'red'"}
    assert printed_by(code, tmp_path, files) == ["red"]
