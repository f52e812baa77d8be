"""The packages that the design asks for stay in use, and no declared package is idle."""

import ast
import tomllib
from collections import defaultdict
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
STACK = ["pyside6-essentials", "numpy", "scipy", "pyqtgraph", "nltk"]
# These are run as commands, or loaded by pytest.
TOOLS = {"import-linter", "mypy", "pytest-qt", "pytest-xdist", "ruff", "uv"}
# These functions use a package by its name, with no import statement.
LOADERS = {"importorskip", "package_folder"}


def declared(lines):
    """The packages' names. `dask[distributed]` stands for `distributed`."""
    here = (each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate())
    return {canonicalize_name(min(each.extras, default=each.name)) for each in here}


REQUIRED = declared(SETTINGS["project"]["dependencies"])
OPTIONAL = set().union(*map(declared, SETTINGS["project"]["optional-dependencies"].values()))
FOR_DEVELOPERS = declared(SETTINGS["dependency-groups"]["dev"])


def running_nodes(node):
    """Like `ast.walk`, without what only a type checker reads."""
    yield node
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    for child in node.orelse if is_for_types else ast.iter_child_nodes(node):
        yield from running_nodes(child)


def nodes_in(folder):
    for path in (ROOT / folder).rglob("*.py"):
        yield from running_nodes(ast.parse(path.read_bytes()))


def used_modules(nodes):
    names = []
    for node in nodes:
        match node:
            case ast.Import(aliases):
                names += [alias.name for alias in aliases]
            case ast.ImportFrom(module, level=0):
                names.append(module)
            case ast.Call(ast.Name(loader) | ast.Attribute(attr=loader), [ast.Constant(name), *_]):
                names += [name] if loader in LOADERS else []
    return {name.partition(".")[0] for name in names}


@cache
def used_packages(*folders):
    providers = defaultdict(list, packages_distributions())
    modules = used_modules(node for folder in folders for node in nodes_in(folder))
    return {canonicalize_name(package) for module in modules for package in providers[module]}


@pytest.mark.parametrize("package", STACK)
def test_a_package_of_the_stack_is_declared_and_imported(package):
    assert package in REQUIRED
    assert package in used_packages("thesaurus_gui")


def test_the_window_is_tested_with_pytest_qt():
    assert "pytest-qt" in FOR_DEVELOPERS
    assert any(
        isinstance(node, ast.Attribute) and ast.unparse(node.value) == "qtbot"
        for node in nodes_in("tests/gui")
    )


def test_the_program_uses_every_package_that_it_declares():
    assert (REQUIRED | OPTIONAL) - used_packages("thesaurus_gui") == set()


def test_every_package_for_developers_is_used():
    assert FOR_DEVELOPERS - TOOLS - used_packages("tests", "scripts", "benchmarks") == set()


def test_only_code_that_runs_counts_as_a_use():
    source = """
# import commented
"import quoted"
from .relative import name
if TYPE_CHECKING:
    import typed
def late():
    from lazy.inner import name
    package_folder("data")
"""
    assert used_modules(running_nodes(ast.parse(source))) == {"lazy", "data"}
