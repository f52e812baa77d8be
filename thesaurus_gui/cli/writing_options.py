"""What the commands for a writer share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from .. import (
    GENERAL_ENGLISH,
    MODELS_DOWNLOAD_MB,
    USER_FOLDERS,
    OtherLanguage,
    ThesaurusError,
    thesaurus_at,
)
from .._front_end import DataFolders, language_at
from .options import opened
from .output import say

if TYPE_CHECKING:
    from .. import (
        Choice,
        FoundWord,
        Replacement,
        Thesaurus,
        WordCard,
    )

_MOST_OFFERED = 5

Reference = Annotated[
    str | None,
    Option(
        metavar="wordnet|none|FILE",
        help="A thesaurus to take words from too. FILE is a MyThes .dat or .oxt. "
        "The default is wordnet for English.",
    ),
]
Spelling = Annotated[
    str,
    Option(metavar="us|gb|auto", help="American or British spellings. auto follows your text."),
]


def _thesauri_in(language: str, near: Path) -> list[Path]:
    """Looks in the current folder, beside `near`, and where the window keeps its thesauri."""
    places = Path.cwd(), near.absolute().parent, DataFolders(USER_FOLDERS.user_data_path).thesauri
    known = [Path(GENERAL_ENGLISH), *(path for place in places for path in sorted(place.glob("*")))]
    found = filter(None, map(thesaurus_at, known))
    return [path for path in dict.fromkeys(found) if language_at(path) == language]


@contextmanager
def writing_with(folder: Path, reference: str | None) -> Iterator[Thesaurus]:
    """The thesaurus. If it is of the wrong language, the error names those of the right one."""
    try:
        with opened(folder) as thesaurus:
            if reference is None and thesaurus.settings.language != "en":
                for path in thesaurus.installed_references():
                    say(f'For more words, use the installed thesaurus file: --reference "{path}"')
            say(*thesaurus.reference_warnings(reference))
            yield thesaurus
    except OtherLanguage as error:
        if found := _thesauri_in(error.language, folder):
            names = "".join(f"\n  {path}" for path in found[:_MOST_OFFERED])
            raise ThesaurusError(f"{error}\nYou have these in that language:{names}") from None
        raise


def models_offer(gain: str) -> str:
    return (
        f"With the sentence models, {gain}. To get them ({MODELS_DOWNLOAD_MB} MB), "
        "run: thesaurus models --download"
    )


def labelled(text: str, offer: Replacement | Choice | WordCard | FoundWord) -> str:
    return f"{text} ({', '.join(offer.labels)})" if offer.labels else text
