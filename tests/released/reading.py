"""Where the record and the fixtures are."""

import json
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
EDITED = "format-1-edited.thesaurus"
HOME = "/home/user"  # Stands in the fixtures for the folder that they were written in.


def record(name):
    return json.loads((Path(__file__).parent / "record" / f"{name}.json").read_bytes())
