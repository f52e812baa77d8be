"""The manuscript's changes, as the writer is shown them."""

import re

from .... import Change

_LONGEST = 60  # characters
_START_OF_A_WORD, _END_OF_A_WORD = re.compile(r"\w{0,30}\Z"), re.compile(r"\w{0,30}")


def _plain(text: str) -> str:
    text = text[:_LONGEST] + "…" * (len(text) > _LONGEST)
    return text.replace("\n", "¶").replace("\t", "⇥").strip() or "␣" * len(text)


def old_and_new(change: Change, text: str) -> tuple[str, str]:
    """A change inside a word is shown with the whole word."""
    before = _START_OF_A_WORD.search(text, max(change.start - 30, 0), change.start)
    after = _END_OF_A_WORD.match(text, change.end)
    sides = change.old, change.new
    head = before[0] if before and any(each[:1].isalnum() for each in sides) else ""
    tail = after[0] if after and any(each[-1:].isalnum() for each in sides) else ""
    return _plain(head + change.old + tail), _plain(head + change.new + tail)


def about_change(change: Change, text: str) -> str:
    old, new = old_and_new(change, text)
    return f"{old} → {new}" if old and new else f"added: {new}" if new else f"deleted: {old}"
