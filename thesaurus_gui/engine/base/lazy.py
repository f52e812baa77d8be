"""Modules that list names, and import each only when it is first asked for.

Such a module has its imports under `if TYPE_CHECKING`, where type checkers and import-linter see
them, and `__getattr__ = imported_on_use(__name__)` under its `else`.
"""

import re
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

# Not `ast`, which some releases of Python cannot run in two threads at once.
_IMPORT = re.compile(r"^    from (\.\S*) import (\([^)]*\)|.*)", re.MULTILINE)


@cache
def listed_names(listing: str) -> dict[str, str]:
    """Each name that the module lists, with the module that has it."""
    loader: Any = sys.modules[listing].__loader__
    imports = _IMPORT.findall(loader.get_source(listing))
    return {name: home for home, names in imports for name in re.findall(r"\w+", names)}


def imported_on_use(listing: str) -> Callable[[str], object]:
    def find(name: str) -> object:
        module, homes = sys.modules[listing], listed_names(listing)
        if name == "__all__":
            return sorted(homes)
        if name not in homes:
            raise AttributeError(f"module {listing!r} has no attribute {name!r}")
        value = getattr(import_module(homes[name], module.__package__), name)
        setattr(module, name, value)
        return value

    return find
