"""Describes a result as the routes into it, such as `[].neighbors[].word`, and what each holds."""

import dataclasses
import inspect
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from numbers import Integral, Real
from pathlib import Path

import numpy as np

import thesaurus_gui

KINDS = {
    "bool": bool,
    "number": Real,
    "whole": Integral,
    "str": str,
    "list": list,
    "tuple": tuple,
    "frozenset": frozenset,
    "dict": dict,
    "ndarray": np.ndarray,
    "Path": Path,
    "Sequence": Sequence,
}


def kinds_of(value):
    """Classes that are not exported go unnamed, so they may move or be renamed."""
    exported = {name: getattr(thesaurus_gui, name) for name in thesaurus_gui.__all__}
    classes = KINDS | {name: each for name, each in exported.items() if inspect.isclass(each)}
    kinds = {name for name, each in classes.items() if isinstance(value, each)}
    if isinstance(value, bool | str | list | tuple):
        kinds -= {"number", "whole", "Sequence"}
    if dataclasses.is_dataclass(value):
        kinds.add("dataclass")
    return kinds


def is_ours(value):
    return type(value).__module__.startswith("thesaurus_gui")


def reach(value, wanted):
    """The values at each route. Only the `wanted` attributes are followed."""
    found = defaultdict(list)

    def visit(route, value):
        found[route].append(value)
        if isinstance(value, Mapping):
            for key in value:
                visit(f"{route}[{key}]", value[key])
        elif isinstance(value, Sequence | Set) and not isinstance(value, str):
            for item in value:
                visit(f"{route}[]", item)
        if is_ours(value):
            for name in dir(value):
                if f"{route}.{name}" in wanted:
                    visit(f"{route}.{name}", getattr(value, name))

    visit("", value)
    return found


def describe(values):
    """The kinds that all the values are of."""
    present = [kinds_of(value) for value in values if value is not None]
    return " ".join(sorted(set.intersection(*present))) if present else "None"


def shape_breaks(released, value):
    """What a program that knows the released shape would miss in the value."""
    found = reach(value, released)
    for route, promised in released.items():
        if route not in found:
            yield f"{route} is gone, or what held it is empty"
        elif promised.startswith("("):
            yield from (f"{route}: {each}" for each in argument_breaks(promised, found[route][0]))
        elif set(promised.split()) - {"None", *(now := describe(found[route])).split()}:
            yield f"{route} was '{promised}' and is '{now}'"


def argument_breaks(released, function):
    """The ways in which a call that suited the released arguments would now fail or differ."""
    old = inspect.signature(eval(f"lambda {released[1:-1]}: None")).parameters
    new = inspect.signature(function).parameters
    for place, (name, was) in enumerate(old.items()):
        if was.kind is was.VAR_KEYWORD:
            continue  # What it took is tested by name.
        if name not in new:
            yield f"'{name}' is gone"
            continue
        now = new[name]
        if now.kind not in (was.kind, now.POSITIONAL_OR_KEYWORD):
            yield f"'{name}' is now {now.kind.description}"
        if was.kind is not was.KEYWORD_ONLY and list(new).index(name) != place:
            yield f"'{name}' has moved"
        if was.default is not was.empty and now.default is now.empty:
            yield f"'{name}' is now required"
        elif was.default not in (was.empty, ..., now.default):
            yield f"the default of '{name}' was {was.default!r} and is {now.default!r}"
    for name, now in new.items():
        is_variadic = now.kind in (now.VAR_POSITIONAL, now.VAR_KEYWORD)
        if name not in old and now.default is now.empty and not is_variadic:
            yield f"the new '{name}' is required"
