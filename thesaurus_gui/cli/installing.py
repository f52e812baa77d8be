"""The commands that set the program up."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import (
    MODELS_DOWNLOAD_MB,
    Progress,
    Thesaurus,
    ThesaurusError,
    download_definitions,
    has_definitions,
    has_models,
    models,
)
from .._front_end import prepare_program
from .options import AsJson
from .output import print_result, progress_bar, say

commands = typer.Typer()
_LINES_IN_A_LOG = 5


@contextmanager
def _progress() -> Iterator[Progress]:
    """A download may take many minutes, so a log gets figures too."""
    steps = {0}

    def log(stage: str, fraction: float) -> None:
        if (step := int(fraction * _LINES_IN_A_LOG)) not in steps:
            steps.add(step)
            say(f"{stage}: {fraction:.0%}")

    if sys.stderr.isatty():
        with progress_bar() as bar:
            yield bar
    else:
        yield log


def _provide_definitions() -> None:
    """The models are of use without them, so a failure is only reported."""
    if has_definitions():
        return
    say("Downloading WordNet's definitions (11 MB) through NLTK.")
    try:
        download_definitions()
    except ThesaurusError as error:
        say(str(error), "To try again, run: thesaurus definitions --download")


@commands.command()
def prepare(
    folder: Annotated[
        Path | None,
        Argument(metavar="[THESAURUS]", help="Also make the indexes of its sketches and searches."),
    ] = None,
) -> None:
    """Compile and unpack now what each first use would otherwise wait for."""
    thesaurus = folder and Thesaurus.open(folder)
    with progress_bar() as progress:
        prepare_program(progress)
    if thesaurus:
        for step in (thesaurus.prepare, thesaurus.prepare_evidence):
            with progress_bar() as progress:
                step(progress=progress)


@commands.command("models")
def models_command(
    download: Annotated[
        bool,
        Option(
            "--download",
            help=f"Fetch them from Hugging Face ({MODELS_DOWNLOAD_MB} MB), and WordNet's "
            "definitions if there are none. This goes online.",
        ),
    ] = False,
    source: Annotated[
        Path | None,
        Option(
            "--from",
            metavar="FOLDER",
            help="Take them from another machine's copy, or from the original files.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say whether the sentence models are installed, or install them."""
    if download and source:
        raise ThesaurusError("Give either --download or --from.")
    if download and not models().installed:
        say(f"Downloading the sentence models (up to {MODELS_DOWNLOAD_MB} MB) from Hugging Face.")
    with _progress() as progress:
        status = models(download, source, progress)
    if download:
        _provide_definitions()
    state = "damaged or out of date" if has_models() else "not installed"
    text = (
        f"The sentence models are installed in {status.folder}."
        if status.installed
        else f"The sentence models in {status.folder} are {state}. Use --download or --from."
    )
    print_result(status, as_json, text)
