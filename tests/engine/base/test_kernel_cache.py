import os
import subprocess
import sys

import numba
import pytest
from numba.core.caching import Cache, _Cache

from tests.helpers import user_folders
from thesaurus_gui.engine.base import kernel_cache
from thesaurus_gui.engine.base.kernels import kernel

COUNT = """
import numpy as np
from thesaurus_gui.engine.words.terms import unit_counts
print(*unit_counts(np.array([1, 1, 0], np.int32), 2), len(unit_counts.stats.cache_hits))
"""


def run(code, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("damaged", ["*.nb[ic]", "*.nbc"])
def test_an_emptied_cache_is_compiled_again_and_mended(tmp_path, damaged):
    assert run(COUNT, NUMBA_CACHE_DIR=tmp_path) == "1 2 0"
    for path in tmp_path.rglob(damaged):
        path.write_bytes(b"")
    assert run(COUNT, NUMBA_CACHE_DIR=tmp_path) == "1 2 0"
    assert run(COUNT, NUMBA_CACHE_DIR=tmp_path) == "1 2 1"


def test_importing_writes_nothing_and_leaves_numba_as_it_was(tmp_path):
    code = "import numba, thesaurus_gui; print(repr(numba.config.CACHE_DIR))"
    assert run(code, XDG_CACHE_HOME=tmp_path, NUMBA_CACHE_DIR="", **user_folders(tmp_path)) == "''"
    assert not any(tmp_path.iterdir())


def test_a_cached_kernel_runs_without_the_compiler():
    run(COUNT)
    assert run(f"{COUNT}import sys; print('numba.np.arraymath' in sys.modules)").endswith("False")


def doubled(number):
    return 2 * number


@pytest.mark.parametrize("method", ["_load_overload", "save_overload", "flush"])
def test_a_method_that_numba_has_renamed_is_an_error(monkeypatch, tmp_path, method):
    monkeypatch.setattr(kernel_cache, "kernel_folder", lambda: tmp_path)
    monkeypatch.delattr(Cache, method)
    monkeypatch.delattr(_Cache, method, raising=False)
    with pytest.raises(AttributeError, match=method):
        kernel(doubled)(1)


def test_a_cache_that_numba_has_renamed_is_an_error(monkeypatch):
    compiled = numba.njit(doubled)
    compiled._renamed = vars(compiled).pop("_cache")
    monkeypatch.setattr(numba, "njit", lambda **_: lambda _: compiled)
    with pytest.raises(AttributeError, match="_cache"):
        kernel(doubled)
