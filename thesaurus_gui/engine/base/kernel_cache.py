"""Names the file of a compiled kernel, so that no change to its code can go unnoticed."""

import inspect
import os
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from types import FunctionType
from typing import Any

import numpy as np

from .prepared import prepared_files
from .resources import SHIPPED_CACHE

_COMMON_FEATURES = ("avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe")  # Since about 2015.


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


@cache
def _source_digest(module: str) -> str:
    return _digest(inspect.getsource(sys.modules[module]), sys.version_info[:2], np.__version__)


def globals_used(function: Any) -> dict[str, Any]:
    known = function.__globals__
    return {name: known[name] for name in function.__code__.co_names if name in known}


def _code_digest(value: Any) -> str:
    """numba compiles a kernel together with what it calls, and with its constants' values."""
    if isinstance(function := getattr(value, "__wrapped__", value), FunctionType):
        used = map(_code_digest, globals_used(function).values())
        return _digest(_source_digest(function.__module__), *used)
    is_constant = isinstance(value, int | float | np.generic | np.ndarray)
    return _digest(np.asarray(value).tobytes()) if is_constant else ""


def _stem(function: Callable[..., Any]) -> str:
    module = function.__module__.rpartition(".")[2]
    return f"kernels/{module}.{function.__name__}-{_code_digest(function)}"


def kernel_file(function: Callable[..., Any], target: object) -> str:
    """`target` has all else that the machine code depends on."""
    return f"{_stem(function)}-{_digest(target)}"


@cache
def choose_processor() -> None:
    """A bundle comes with kernels for any recent processor, so numba must ask for those.

    It reads these variables when it is imported.
    """
    if SHIPPED_CACHE.exists():
        from llvmlite.binding import get_host_cpu_features, get_process_triple

        if not get_process_triple().startswith("x86_64"):
            os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")
        elif all(map(get_host_cpu_features().get, _COMMON_FEATURES)):
            os.environ.update(NUMBA_CPU_NAME="x86-64-v3", NUMBA_CPU_FEATURES="")


def was_ever_compiled(function: Callable[..., Any]) -> bool:
    return bool(prepared_files(f"{_stem(function)}-*"))
