"""Kernels are compiled late, kept under a checksum, and never stale."""

import os
import subprocess
import sys
import threading

import numba
import pytest
from numba.core.compiler import CompileResult

from tests.helpers import user_folders
from thesaurus_gui.engine.base import kernels, prepared
from thesaurus_gui.engine.base.kernels import Deferred, kernel, kernel_or

COUNT = """
import numpy as np
from thesaurus_gui.engine.words.terms import unit_counts
print(*unit_counts(np.array([1, 1, 0], np.int32), 2), len(unit_counts.compiled.stats.cache_hits))
"""
SCALED = """
from factors import FACTOR
from thesaurus_gui.engine.base.kernels import kernel

@kernel
def inner(number):
    return FACTOR * number

@kernel
def outer(number):
    return inner(number) + 1
"""


def run(code, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        [sys.executable, "-B", "-c", code], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_damaged_machine_code_is_compiled_again_and_mended(tmp_path):
    assert run(COUNT, THESAURUS_CACHE=tmp_path) == "1 2 0"
    [path] = tmp_path.glob("kernels/*")
    code = bytearray(path.read_bytes())
    code[len(code) // 4] ^= 1
    path.write_bytes(code)
    assert run(COUNT, THESAURUS_CACHE=tmp_path) == "1 2 0"
    assert run(f"{COUNT}import sys; print('numba.np.arraymath' in sys.modules)",
               THESAURUS_CACHE=tmp_path).split() == ["1", "2", "1", "False"]  # fmt: skip


def test_a_constant_from_another_file_makes_its_kernels_void(tmp_path):
    (tmp_path / "scaled.py").write_text(SCALED)
    code = f"import sys; sys.path.append({str(tmp_path)!r}); import scaled; print(scaled.outer(5))"
    for factor in (2, 3):
        (tmp_path / "factors.py").write_text(f"FACTOR = {factor}")
        assert run(code, THESAURUS_CACHE=tmp_path / "cache") == str(5 * factor + 1)


def test_importing_writes_nothing_and_leaves_numba_as_it_was(tmp_path):
    code = "import numba; from thesaurus_gui import *; print(repr(numba.config.CACHE_DIR))"
    folders = {"THESAURUS_CACHE": tmp_path / "cache", **user_folders(tmp_path)}
    assert run(code, NUMBA_CACHE_DIR="", **folders) == "''"
    assert not any(tmp_path.iterdir())


def doubled(number):
    return 2 * number


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(prepared, "cache_folder", lambda: tmp_path)


@pytest.mark.parametrize("method", ["_reduce", "_rebuild"])
def test_a_method_that_numba_has_renamed_is_an_error(monkeypatch, empty_cache, method):
    monkeypatch.delattr(CompileResult, method)
    with pytest.raises(AttributeError, match=method):
        kernel(doubled)(1) + kernel(doubled)(1)


def test_a_cache_that_numba_has_renamed_is_an_error(monkeypatch):
    compiled = numba.njit(doubled)
    compiled._renamed = vars(compiled).pop("_cache")
    monkeypatch.setattr(numba, "njit", lambda **_: lambda _: compiled)
    with pytest.raises(AttributeError, match="_cache"):
        kernel(doubled)(1)


def test_starting_the_compiler_again_makes_no_kernel_worth_compiling(monkeypatch, empty_cache):
    monkeypatch.setattr(Deferred, "seconds_stood_in", 0)
    for _ in range(20):
        kernels.start_compiler()
    assert kernel_or(lambda _: "stood in")(doubled)(4) == "stood in"


def test_a_stand_in_runs_until_the_wait_for_its_kernel_is_worth_it(monkeypatch, empty_cache):
    def answer_after(seconds):
        monkeypatch.setattr(Deferred, "seconds_stood_in", seconds)
        return kernel_or(lambda _: "stood in")(doubled)(4)

    monkeypatch.setattr(Deferred, "hurried_thread", None)
    between = (kernels.TIME_TO_LOAD + kernels.TIME_TO_COMPILE) / 2
    assert answer_after(0) == answer_after(between) == "stood in"
    assert answer_after(kernels.TIME_TO_COMPILE) == 8
    assert (answer_after(0), answer_after(between)) == ("stood in", 8)  # Now it is in the cache.
    monkeypatch.setattr(Deferred, "hurried_thread", threading.get_ident())
    assert answer_after(kernels.TIME_TO_COMPILE) == "stood in"
