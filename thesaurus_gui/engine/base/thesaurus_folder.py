"""How a thesaurus's folder is recognised, by the layers that must keep out of it."""

import os
from pathlib import Path

from .resources import general_english_entries

MANIFEST = "thesaurus.json"


def is_thesaurus(folder: Path) -> bool:
    """The manifest's name is not enough, since a user may give that name to any file."""
    if folder == Path(os.path.realpath(general_english_entries())):
        return True
    own = ("generation-*", "judgements.sqlite")
    return (folder / MANIFEST).is_file() and any(any(folder.glob(each)) for each in own)
