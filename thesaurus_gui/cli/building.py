"""Commands that make a thesaurus, and say what is in it."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from .. import (
    DEFAULT_MEMORY,
    INPUT_FORMATS,
    Info,
    Thesaurus,
    parse_corrections,
    read_list,
    read_text,
)
from .._front_end import detected_language, language_at
from .options import AsJson, Folder, Limit, Where, narrowed
from .output import TextTable, print_json, print_result, print_table, progress_bar, say, with_flags

commands = typer.Typer()

_SKIPS_SHOWN = 20


def _text(help_: str, metavar: str = "NAME") -> Any:
    return Option(metavar=metavar, help=help_)


def _language_of_build(
    given: str | None, earlier: Path | None, paths: list[Path] | None, sample: bool
) -> str:
    """The user's lists are read before the build, and the language helps detect their encoding."""
    if given and given != "auto":
        return given
    return (language_at(earlier) if earlier else "") or detected_language(paths or [], sample)


@commands.command()
def build(
    output: Annotated[
        Path, Option("--output", "-o", metavar="THESAURUS", help="The folder to make.")
    ],
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="PATH...", help="Files, folders or archives.", readable=False),
    ] = None,
    sample: Annotated[
        bool, Option("--sample", help="Read the State of the Union addresses.")
    ] = False,
    language: Annotated[
        str | None, _text("Such as de or fr. The default, auto, detects it.", "CODE")
    ] = None,
    analyzer: Annotated[str | None, _text("auto, english, plain or spacy:NAME_OR_DIR.")] = None,
    unit: Annotated[str | None, _text("lemma (the default) or form.")] = None,
    phrases: Annotated[bool | None, Option(help="Find multi-word terms.")] = None,
    phrasal_verbs: Annotated[
        bool | None, Option(help="Make one word of English 'give up'. This is the default.")
    ] = None,
    terms: Annotated[Path | None, _text("Multi-word terms, one a line.", "FILE")] = None,
    stopwords: Annotated[
        Path | None, _text("A stop list in place of the built-in one.", "FILE")
    ] = None,
    keep: Annotated[Path | None, _text("Stop words to make headwords after all.", "FILE")] = None,
    corrections: Annotated[Path | None, _text("Lemma corrections, a pair a line.", "FILE")] = None,
    grammar: Annotated[Path | None, _text("A relation grammar of your own.", "FILE")] = None,
    min_count: Annotated[int | None, _text("The default is 2 to 10, by corpus size.", "N")] = None,
    format_: Annotated[
        str | None, Option("--format", metavar="NAME", help=", ".join(INPUT_FORMATS))
    ] = None,
    encoding: Annotated[str | None, _text("The default is to detect it.")] = None,
    text_column: Annotated[str | None, _text("For CSV and JSON Lines.")] = None,
    columns: Annotated[str | None, _text("For vertical files.", "word,tag,lemma")] = None,
    where: Annotated[str | None, _text("Pick documents, as in 'year<1900'.", "TEST")] = None,
    drop_duplicates: Annotated[bool | None, Option(help="Count a repeated sentence once.")] = None,
    add: Annotated[bool, Option("--add", help="Keep the documents already there.")] = False,
    refresh: Annotated[bool, Option("--refresh", help="Read the earlier sources again.")] = False,
    jobs: Annotated[
        int | None, _text("Worker processes. The default is one per core.", "N")
    ] = None,
    scheduler: Annotated[str | None, _text("Build on a Dask cluster.", "ADDRESS")] = None,
    memory: Annotated[int, _text("The budget for working memory.", "MB")] = DEFAULT_MEMORY // 2**20,
    as_json: AsJson = False,
) -> None:
    """Build a thesaurus from texts."""
    if not (paths or sample or add or refresh):
        raise typer.BadParameter("name the files or folders to read, or use --sample.")
    options: dict[str, Any] = {
        "language": language,
        "analyzer": analyzer,
        "unit": unit,
        "phrases": phrases,
        "phrasal_verbs": phrasal_verbs,
        "min_count": min_count,
        "drop_duplicates": drop_duplicates,
        "format": format_,
        "encoding": encoding,
        "text_column": text_column,
        "columns": columns,
        "where": where,
    }
    if terms or stopwords or keep or corrections or grammar:
        code = _language_of_build(language, output if add or refresh else None, paths, sample)
        options |= {
            "terms": terms and read_list(terms, code),
            "stopwords": stopwords and read_list(stopwords, code),
            "keep": keep and read_list(keep, code),
            "corrections": corrections and parse_corrections(read_text(corrections, code)),
            "grammar": grammar and read_text(grammar, code),
        }
    with progress_bar() as progress:
        thesaurus = Thesaurus.build(
            paths or [],
            output,
            sample=sample,
            add=add,
            refresh=refresh,
            jobs=jobs,
            scheduler=scheduler,
            memory=memory * 2**20,
            progress=progress,
            **{name: value for name, value in options.items() if value is not None},
        )
    built = _info(thesaurus)
    say(*_skips(built)[:_SKIPS_SHOWN])
    if len(built.skipped) > _SKIPS_SHOWN:
        say(f"Skipped {len(built.skipped) - _SKIPS_SHOWN:,} more; 'thesaurus info' lists them.")
    say(*(f"Warning: {warning}" for warning in built.warnings))
    is_detected = language in (None, "auto") and not (add or refresh) and thesaurus.has_text
    row = "language", thesaurus.settings.written_in.name + " (--language changes it)" * is_detected
    print_result(built, as_json, TextTable(("built", str(output)), [*_summary(built), row]))


def _info(thesaurus: Thesaurus) -> Info:
    found = thesaurus.info()
    skipped = [each | {"reason": with_flags(each["reason"])} for each in found.skipped]
    return replace(found, skipped=skipped, warnings=[*map(with_flags, found.warnings)])


def _skips(info: Info) -> list[str]:
    return [f"Skipped {each['path']}: {each['reason']}" for each in info.skipped]


def _summary(info: Info) -> list[tuple[str, str]]:
    names = ("documents", "sentences", "words of text (tokens)", "headwords")
    sizes = (info.documents, info.sentences, info.tokens, info.words)
    rows = [(name, f"{size:,}") for name, size in zip(names, sizes, strict=True)]
    rows.append(("minimum count", str(info.settings["min_count"])))
    for name, files in (("formats", info.formats), ("encodings", info.encodings)):
        if files:
            rows.append((name, ", ".join(f"{kind} ({count:,})" for kind, count in files.items())))
    return rows


@commands.command()
def info(folder: Folder, as_json: AsJson = False) -> None:
    """Show a thesaurus's size, settings and skipped files."""
    found = _info(Thesaurus.open(folder))
    settings = [
        (
            name.replace("_", " "),
            f"{len(value):,} listed"
            if isinstance(value, list | dict)
            else str(value).split("\n")[0],
        )
        for name, value in found.settings.items()
        if value and name != "min_count"
    ]
    sources = [("source", source) for source in found.sources]
    table = TextTable(("thesaurus", str(folder)), [*_summary(found), *settings, *sources])
    print_result(found, as_json, table, *_skips(found))


@commands.command()
def words(
    folder: Folder,
    k: Limit = 0,
    like: Annotated[str, Option(metavar="PATTERN", help="Such as 'un*able'.")] = "",
    pos: Annotated[str | None, Option(metavar="LETTERS", help="Such as n, or nv.")] = None,
    min_count: Annotated[int, Option(metavar="N", help="Leave out rarer words.")] = 1,
    sort: Annotated[str, Option(metavar="count|documents|word")] = "count",
    where: Where = None,
    as_json: AsJson = False,
) -> None:
    """List the headwords with their counts of uses and documents, most frequent first."""
    thesaurus = narrowed(Thesaurus.open(folder), where)
    found = thesaurus.word_list(like, pos, min_count, sort, k)
    headers = ("word", "pos", "count", "documents")
    if as_json:
        print_json([{name: getattr(word, name) for name in headers} for word in found])
        return
    width = 4 if thesaurus.has_text else 3
    print_table(headers[:width], ((w.display, w.pos, w.count, w.documents)[:width] for w in found))
