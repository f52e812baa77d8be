"""Where the record and the fixtures are."""

import json
from pathlib import Path

RECORD = Path(__file__).resolve().parent / "record"
FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
EDITED = "format-1-edited.thesaurus"
EDITED_2 = "format-2-edited.thesaurus"
HOME = "/home/user"  # Stands in the fixtures for the folder that they were written in.


def record(name):
    return json.loads((RECORD / f"{name}.json").read_bytes())


def with_keys_of(released, value):
    """The value as JSON would hold it, less the fields that came after the release."""
    if isinstance(released, dict):
        return {key: with_keys_of(released[key], getattr(value, key)) for key in released}
    if isinstance(released, list) and len(released) == len(value):
        return [*map(with_keys_of, released, value)]
    return value
