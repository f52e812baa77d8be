"""Reads the elements of WordprocessingML, whose namespace differs in Strict files."""

from functools import lru_cache
from typing import Any

Element = Any  # lxml has no type stubs.


def name_of(element: Element) -> str:
    """The name without its namespace. It is empty for a comment."""
    return _split(element.tag)[1]


def qualified(element: Element, name: str) -> str:
    """A name in the element's namespace."""
    return _split(element.tag)[0] + name


@lru_cache(1024)
def _split(tag: object) -> tuple[str, str]:
    namespace, brace, name = tag.rpartition("}") if isinstance(tag, str) else ("", "", "")
    return namespace + brace, name


def child(element: Element | None, *path: str) -> Element | None:
    """The first element down this path of names."""
    for name in path:
        if element is not None:
            element = next(element.iterchildren(f"{{*}}{name}"), None)
    return element


def properties(element: Element) -> Element | None:
    """The properties of a run, paragraph or the like, which are always its first element."""
    first = next(element.iterchildren("{*}*"), None)
    return first if first is not None and name_of(first) == f"{name_of(element)}Pr" else None


def value(element: Element | None, attribute: str = "val") -> str:
    return "" if element is None else element.get(qualified(element, attribute), "")


def is_on(switch: Element | None) -> bool:
    return switch is not None and value(switch) not in ("0", "false", "off", "none")
