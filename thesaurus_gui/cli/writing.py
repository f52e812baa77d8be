"""Commands that offer a writer other words."""

from __future__ import annotations

import shlex
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from .. import (
    PARTS_OF_SPEECH,
    Thesaurus,
    ThesaurusError,
    UnknownWord,
    download_definitions,
    has_definitions,
)
from .options import AsJson, Folder, Like, Limit, NoModel, OneWord, Rhymes, Syllables
from .output import marked, print_json, print_rows, print_text, say
from .writing_options import Reference, Spelling, labelled, models_offer, writing_with

if TYPE_CHECKING:
    from .. import Choice, Replacement, Suggestions

commands = typer.Typer()
_MOST_ADDED, _ALWAYS_KEPT = 3, 10  # partners; replacements

Manuscript = Annotated[
    Path | None,
    Option(metavar="THESAURUS", help="A thesaurus of your own text, to count its uses."),
]


def _without_models(thesaurus: Thesaurus) -> str:
    if thesaurus.settings.analysed_as.is_english:
        return models_offer("these words would fit the sentence better")
    return "The sentence models read only English, so these words may miss the sense that is meant."


def _none_known(word: str, *filters: object) -> str:
    return f"No other words {'of that shape ' * any(filters)}are known for '{word}'."


def _with_partners(found: Suggestions, k: int) -> list[dict[str, object]]:
    """The replacements, and then the best partners that they lack, in place of the weakest."""
    partners, ranked = {each.text for each in found.partners}, found.replacements
    kept = {each.text for each in ranked}
    added = [each for each in found.partners if each.strong and each.text not in kept]
    added = added[
        : min(_MOST_ADDED, max(k - min(len(ranked), _ALWAYS_KEPT), 0) if k else _MOST_ADDED)
    ]
    if k:
        ranked = ranked[: k - len(added)]
    lowest = ranked[-1].score if ranked else 1
    added = [replace(each, score=min(each.score, lowest), strong=False) for each in added]
    return [
        vars(each) | vars(each.word) | {"partner": found.partner * (each.text in partners)}
        for each in (*ranked, *added)
    ]


def _shared_columns(offer: Replacement | Choice) -> dict[str, object]:
    return {
        "in manuscript": offer.manuscript_count,
        "from": ", ".join(offer.sources),
        "why": "; ".join(offer.reasons),
    }


@commands.command()
def suggest(
    folder: Folder,
    sentence: Annotated[str, Argument(help="With one word in [brackets].")],
    manuscript: Manuscript = None,
    reference: Reference = None,
    spelling: Spelling = "auto",
    no_model: NoModel = False,
    like: Like = "",
    syllables: Syllables = None,
    rhymes: Rhymes = "",
    k: Limit = 20,
    as_json: AsJson = False,
) -> None:
    """Suggest replacements for one word of a sentence. A * marks the strong ones."""
    with writing_with(folder, reference) as thesaurus:
        own_text = Thesaurus.open(manuscript) if manuscript else None
        found = thesaurus.suggest(
            sentence,
            None,
            k,
            own_text,
            reference,
            not no_model,
            spelling,
            like=like,
            syllables=syllables,
            rhymes=rhymes,
        )
        if not no_model and not found.used_model:
            say(_without_models(thesaurus))
    if not found.replacements:
        say(f"No good match. {_none_known(found.word.display, like, syllables, rhymes)}")
    elif not found.has_good_match:
        # It belongs with the table, but standard output must stay JSON.
        (say if as_json else print_text)("No good match. These words are only the least bad.")
    if as_json:
        print_json(_with_partners(found, k))
        return
    if found.replacements:
        _print_replacements(found)
    if found.partners:
        words = ", ".join(labelled(each.text, each) + " *" * each.strong for each in found.partners)
        print_text(f"Often with “{found.partner}”: {words}")


def _print_replacements(found: Suggestions) -> None:
    numbers = {meaning: number for number, meaning in enumerate(found.meanings, 1)}
    rows = [
        {
            "replacement": labelled(each.text, each) + " *" * each.strong,
            "score": each.score,
            "sense": numbers[each.meaning] if each.meaning else "",
            **_shared_columns(each),
        }
        for each in found.replacements
    ]
    print_rows(rows, f"{found.word.display} ({PARTS_OF_SPEECH[found.word.pos]})")
    for meaning, number in numbers.items():
        print_text(f"{number}. {meaning.definition or meaning.label}")


@commands.command()
def choices(
    folder: Folder,
    word: OneWord,
    manuscript: Manuscript = None,
    reference: Reference = None,
    spelling: Spelling = "auto",
    like: Like = "",
    syllables: Syllables = None,
    rhymes: Rhymes = "",
    as_json: AsJson = False,
) -> None:
    """List other words by sense. A * marks the strong ones."""
    with writing_with(folder, reference) as thesaurus:
        own_text = Thesaurus.open(manuscript) if manuscript else None
        try:
            groups = thesaurus.choices(
                word, own_text, reference, spelling, like=like, syllables=syllables, rhymes=rhymes
            )
        except UnknownWord as error:
            if len(word.split()) < 2 or not thesaurus.settings.analysed_as.is_english:
                raise
            command = shlex.join(["thesaurus", "words-for", str(folder), word])
            raise ThesaurusError(
                f"{error}\nTo find the word that it describes, run: {command}"
            ) from None
    if as_json:
        print_json(groups)
        return
    if not groups:
        say(_none_known(word, like, syllables, rhymes))
    for group in groups:
        rows = [
            {
                "word": labelled(each.text, each)
                + " *" * each.strong
                + " (opposite)" * each.is_opposite,
                **_shared_columns(each),
                "example": marked(each.example) if each.example else "",
            }
            for each in group.choices
        ]
        print_rows(rows, f"{group.definition or group.label} ({PARTS_OF_SPEECH[group.pos]})")


@commands.command()
def definitions(
    download: Annotated[
        bool, Option("--download", help="Fetch WordNet (11 MB) through NLTK. This goes online.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Say whether this machine has WordNet's definitions, or download them."""
    if download and not has_definitions():
        download_definitions()
    if as_json:
        print_json({"installed": has_definitions()})
    elif has_definitions():
        print_text("WordNet's definitions are installed.")
    else:
        print_text("No WordNet 3.0 was found, so senses have no definitions. Use --download.")
