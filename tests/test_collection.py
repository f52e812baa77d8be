"""pytest passes over some test files in silence: those in a folder named `build`, for one."""

import shutil
import subprocess

import pytest


def test_every_test_file_in_the_repository_is_collected(pytestconfig, collected_files):
    root = pytestconfig.rootpath
    if pytestconfig.args_source is pytest.Config.ArgsSource.ARGS:
        pytest.skip("only some test files were asked for")
    if not (root / ".git").exists():
        pytest.skip("this is not a Git checkout")
    if not shutil.which("git"):
        pytest.skip("Git is not installed")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output([*listing, ":(glob)**/test_*.py"], cwd=root, encoding="utf-8")
    files = {root / name for name in names.split("\0") if (root / name).is_file()}
    assert files
    assert sorted(files - collected_files) == []
