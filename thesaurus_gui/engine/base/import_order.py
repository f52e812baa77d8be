"""Lets several threads import at once, as they do when libraries are imported on use.

Python locks a submodule before its package, and a package that imports that submodule locks them
the other way round. If two threads meet so, both imports fail. This is CPython's issue 83065,
and Python 3.15 mends it in the same way.
"""

import importlib
import sys
from collections.abc import Callable
from itertools import accumulate
from types import ModuleType

# In Python 3.11 to 3.14 this private function takes the lock, and no public hook sees each import
# before it does.
_MACHINERY = vars(vars(importlib)["_bootstrap"])
_find_and_load: Callable[..., ModuleType] = _MACHINERY["_find_and_load"]


def _after_its_packages(name: str, import_: Callable[[str], ModuleType]) -> ModuleType:
    if "." in name and name not in sys.modules:
        packages = [*accumulate(name.split(".")[:-1], "{}.{}".format)]
        if packages[-1] not in sys.modules:
            import_(packages[-1])
        for package in filter(sys.modules.get, packages):
            __import__(package, fromlist=["__name__"])  # Waits if another thread is running it.
    return _find_and_load(name, import_)


def import_packages_first() -> None:
    """From now on, a thread waits for a package before it locks any module inside it."""
    if sys.version_info < (3, 15):
        _MACHINERY["_find_and_load"] = _after_its_packages
