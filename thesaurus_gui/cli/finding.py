"""The command that finds a word from its description."""

from typing import Annotated

import typer
from typer import Argument

from .. import PARTS_OF_SPEECH, FoundWord, has_models
from .._front_end import description_and_pattern
from .options import AsJson, Folder, Like, Limit, NoModel, Rhymes, Syllables, opened
from .output import print_json, print_rows, say
from .writing_options import Reference, Spelling, labelled, models_offer

commands = typer.Typer()


def _print_words(found: list[FoundWord]) -> None:
    rows = [
        {
            "word": labelled(each.word, each),
            "part of speech": PARTS_OF_SPEECH[each.pos],
            "definition": each.definition or "",
        }
        for each in found
    ]
    print_rows(rows)


@commands.command()
def words_for(
    folder: Folder,
    description: Annotated[
        str, Argument(help="Such as 'fear of heights'. With a filter, it may be left out.")
    ] = "",
    like: Like = "",
    syllables: Syllables = None,
    rhymes: Rhymes = "",
    reference: Reference = None,
    spelling: Spelling = "auto",
    no_model: NoModel = False,
    k: Limit = 20,
    as_json: AsJson = False,
) -> None:
    """Find a word from its description, its letters, its syllables or its rhyme."""
    if not like:
        description, like = description_and_pattern(description)
    model = bool(description.strip()) and not no_model
    with opened(folder) as thesaurus:
        say(*thesaurus.reference_warnings(reference))
        found = thesaurus.words_for(
            description,
            k,
            reference,
            model,
            spelling,
            like=like,
            syllables=syllables,
            rhymes=rhymes,
        )
    if model and not has_models():
        say(models_offer("the description would be understood better"))
    if not found:
        is_bare = like and "*" not in like and "?" not in like
        say("No word fits." + f" For words that begin so, use --like '{like}*'." * bool(is_bare))
    if as_json:
        print_json(found)
    elif found:
        _print_words(found)
