"""Brings the window's settings from versions 1.0 and 1.1 up to date.

Those called layouts and panes by their titles. Now each has an identifier. They also had the
columns in the centre of Edit, and an arrangement that was stored then keeps them there.
"""

import base64
from contextlib import suppress

from .shell.state.preferences import Preferences

_LAYOUTS = ("Explore", "Write", "Edit", "Research")
_PANES = (
    "Why", "Sketch", "Difference", "Senses", "Examples", "Map", "Compare", "Entry", "Headwords",
    "Checks", "General", "Concordance", "Counts", "Spread", "Word list", "Keywords",
)  # fmt: skip
_IDENTIFIERS = {title: title.lower().replace(" ", "-") for title in _PANES} | {
    "In a sentence": "your-text"
}


def _serialized(name: str) -> bytes:
    """A string as QDataStream writes it: its length in bytes, and then big-endian UTF-16."""
    encoded = name.encode("utf-16-be")
    return len(encoded).to_bytes(4, "big") + encoded


def _with_identifiers(stored: str) -> str:
    """Qt's saved state is a stream without offsets, so a name in it may change its length."""
    state = base64.b64decode(stored)
    for title, identifier in _IDENTIFIERS.items():
        state = state.replace(_serialized(title), _serialized(identifier))
    return base64.b64encode(state).decode()


def migrate_layouts(preferences: Preferences) -> None:
    for title in _LAYOUTS:
        old, key = preferences.get(f"layouts/{title}", ""), f"layouts/{title.lower()}"
        if old and not preferences.get(key, ""):
            with suppress(ValueError):  # Qt could not have restored it either.
                preferences.set(key, _with_identifiers(old))
        if preferences.get("layout", "") == title:
            preferences.set("layout", title.lower())
    with suppress(ValueError):
        state = base64.b64decode(preferences.get("layouts/edit", ""))
        if state and _serialized("neighbors") not in state:
            preferences.set("words in the centre/edit", True)
