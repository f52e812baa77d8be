"""JSON Lines, and JSON files that hold a list of records."""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from ..decoding import without_surrogates
from ..file import File
from ..parts import PARAGRAPH, Part
from ..report import Unreadable
from .records import Row, read_rows
from .spreadsheets import as_text


def read_jsonl(file: File) -> Iterator[Part]:
    return read_rows(file, _rows(file))


def _rows(file: File) -> Iterator[Row]:
    for number, record in _unwrapped(_records(file)):
        if isinstance(record, dict | str):
            yield number, dict(flattened(record, "" if isinstance(record, dict) else "text"))
        else:
            file.skip_line(number, "not a JSON object")


def _unwrapped(records: Iterator[tuple[int, Any]]) -> Iterator[tuple[int, Any]]:
    """Finds the records of a file that wraps them in one object, as in {"data": [...]}."""
    opening = list(islice(records, 2))
    if len(opening) == 1 and isinstance(whole := opening[0][1], dict) and "text" not in whole:
        lists = [v for v in whole.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        if len(lists) == 1:
            return enumerate(lists[0], 1)
    return chain(opening, records)


def _records(file: File) -> Iterator[tuple[int, Any]]:
    lines = ((number, line) for number, line in enumerate(file.lines(), 1) if line.strip())
    if (first := next(lines, None)) is None:
        return
    if first[1].lstrip().startswith("[") or first[1].strip() == "{":
        try:
            whole = json.loads("\n".join(line for _, line in chain([first], lines)))
        except json.JSONDecodeError as error:
            raise Unreadable(f"not valid JSON ({error.msg}); expected one object a line") from None
        yield from enumerate(whole if isinstance(whole, list) else [whole], 1)
        return
    for number, line in chain([first], lines):
        try:
            yield number, json.loads(line, strict=False)
        except (ValueError, RecursionError):
            file.skip_line(number, "not valid JSON")


def flattened(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """Nested objects give names like "author.city", and a list of strings gives paragraphs."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from flattened(inner, f"{name}.{_clean(key)}" if name else _clean(key))
    elif isinstance(value, list):
        yield name, PARAGRAPH.join(_clean(item) for item in value if isinstance(item, str))
    elif isinstance(value, str):
        yield name, _clean(value)
    elif value is None or isinstance(value, bytes):
        yield name, ""
    else:
        yield name, json.dumps(value) if isinstance(value, bool) else as_text(value)


def _clean(text: str) -> str:
    """Cleans a string as `decode` does a file, since JSON's escapes can hold any character."""
    return as_text(text if text.isascii() else without_surrogates(text).replace("\ufeff", ""))
