"""Expands ~, variables and wildcards in paths, which Windows' shells leave to the program.

Typer would do so in every argument, and so change a note, a query or a pattern.
"""

import glob
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from typer import Typer

from .. import as_path

SHELL_EXPANDS_PATHS = os.name != "nt"


def _matches(given: Any) -> list[Any]:
    # A real name may have brackets or a percent sign.
    if SHELL_EXPANDS_PATHS or not isinstance(given, Path) or os.path.lexists(given):
        return [given]
    pattern = os.path.expandvars(as_path(given))
    found = glob.glob(pattern, recursive=True)  # noqa: PTH207 (the pattern may be absolute)
    return list(map(Path, sorted(found) or [pattern]))


def _expanded(given: Any) -> Any:
    if isinstance(given, list):
        return [path for each in given for path in _matches(each)]
    found = _matches(given)
    return found[0] if len(found) == 1 else given


def _expanding(command: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(command)
    def run(**arguments: Any) -> Any:
        return command(**{name: _expanded(given) for name, given in arguments.items()})

    return run


def expand_paths(group: Typer) -> None:
    """Makes every command in the group expand those of its arguments that are a `Path`."""
    for command in group.registered_commands:
        if command.callback:
            command.callback = _expanding(command.callback)
    for inner in group.registered_groups:
        if inner.typer_instance:
            expand_paths(inner.typer_instance)
