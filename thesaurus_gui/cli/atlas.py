"""The command for a map of the whole vocabulary."""

from typing import Annotated

import typer
from typer import Option

from .. import LARGEST_ATLAS, USUAL_ATLAS
from .options import AsJson, Folder, Where, opened
from .output import TextTable, print_result

commands = typer.Typer()
_WORDS_SHOWN = 10


@commands.command()
def atlas(
    folder: Folder,
    k: Annotated[int, Option("-k", help=f"How many words, up to {LARGEST_ATLAS:,}.")] = USUAL_ATLAS,
    pos: Annotated[str | None, Option(help="Parts of speech, such as n or nv.")] = None,
    where: Where = None,
    as_json: AsJson = False,
) -> None:
    """List the themes of the commonest words. The JSON has each word's place on the map too."""
    with opened(folder, where) as thesaurus:
        found = thesaurus.atlas(k, pos)
    keys = "word", "pos", "count", "x", "y", "theme"
    record = {
        "words": [{key: getattr(word, key) for key in keys} for word in found.words],
        "themes": [{"id": t.id, "label": t.label, "words": t.words} for t in found.themes],
    }
    rows = (
        (t.count, len(t.words), ", ".join(found.words[n].display for n in t.members[:_WORDS_SHOWN]))
        for t in found.themes
    )
    print_result(record, as_json, TextTable(("uses", "words", "the most central"), rows))
