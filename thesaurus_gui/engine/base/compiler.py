"""The one use of numba, whose import and first use take a third of a second."""

import pickle
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.extending import intrinsic

from .kernel_cache import globals_used, kernel_file
from .prepared import read_prepared, write_prepared


class _Cache:
    """Stands in for numba's cache, which has no checksums, and cannot be shipped or moved.

    It relies on numba's private methods. Nothing here handles errors, so a renamed one is noticed.
    """

    cache_path = None  # numba reads this for a kernel's statistics.

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def _name(self, sig: Any, codegen: Any) -> str:
        arguments = [(str(each), getattr(each, "fields", ())) for each in sig]
        return kernel_file(self._function, (numba.__version__, codegen.magic_tuple(), arguments))

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba's own `load_overload` first sets up the whole compiler, which takes 0.4 s. Code
        # that is already compiled needs only the runtime.
        rtsys.initialize(target_context)
        code = read_prepared(self._name(sig, target_context.codegen()))
        return code and CompileResult._rebuild(target_context, *pickle.loads(code))

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:
            raise TypeError(f"{self._function.__name__} holds an address, so it cannot be kept")
        write_prepared(self._name(sig, cres.codegen), serialize.dumps(cres._reduce()))


def _for_numba(value: Any) -> Any:
    if getattr(value, "is_instruction", False):
        return intrinsic(value)
    return getattr(value, "compiled", value) if callable(value) else value


def compiled(function: Any) -> Any:
    """numba's dispatcher for the function, which sees the kernels that it calls as compiled."""
    used = {name: _for_numba(value) for name, value in globals_used(function).items()}
    twin = FunctionType(function.__code__, function.__globals__ | used)
    dispatcher: Any = numba.njit(nogil=True, error_model="numpy")(twin)
    # numba has no public way to choose the cache. Deleting it fails if it has been renamed.
    del dispatcher._cache
    dispatcher._cache = _Cache(function)
    return dispatcher
