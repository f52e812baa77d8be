"""Commands for the documents' metadata, and for the subcorpora defined by it."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import NamesReport, Thesaurus, ThesaurusError, UnclearSheet
from .options import AsJson, Folder, Where, narrowed
from .output import TextTable, print_json, print_result, print_table, say

commands = typer.Typer()
_VALUES_SHOWN = 5


@commands.command()
def metadata(
    folder: Folder,
    field: Annotated[str | None, Argument(metavar="[FIELD]", help="List its values.")] = None,
    sheet: Annotated[
        Path | None, Option("--from", metavar="FILE", help="A sheet with a row for each file.")
    ] = None,
    file_column: Annotated[
        str | None, Option(metavar="HEADING", help="The sheet's column that names the files.")
    ] = None,
    pattern: Annotated[
        str | None,
        Option("--from-names", metavar="PATTERN", help="Read file names: '{year}_{author}'."),
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Only show what --from-names would read.")
    ] = False,
    forget: Annotated[bool, Option("--forget", help="Drop the fields that were added.")] = False,
    where: Where = None,
    as_json: AsJson = False,
) -> None:
    """List the documents' metadata fields with their types, or add some."""
    if dry_run and (pattern is None or sheet or forget):
        raise typer.BadParameter("--dry-run goes with --from-names alone.")
    thesaurus = Thesaurus.open(folder)
    if pattern is not None and dry_run:
        _show_names(thesaurus.metadata_from_names(pattern, dry_run=True), as_json)
        return
    if forget:
        thesaurus.forget_metadata()
    if sheet:
        _import_sheet(thesaurus, sheet, file_column)
    if pattern is not None:
        _say_misfits(thesaurus.metadata_from_names(pattern))
    fields = narrowed(thesaurus, where).fields()
    if field:
        names = ", ".join(each.name for each in fields)
        if not (fields := [each for each in fields if each.name.casefold() == field.casefold()]):
            raise typer.BadParameter(f"there is no field '{field}'. The documents have: {names}.")
    if not sheet:  # An import has already printed these warnings.
        say(*(each.warning for each in fields if each.warning))
    if as_json:
        print_json(fields)
    elif field:
        values = [(each.value, each.documents, each.tokens) for each in fields[0].values]
        say(f"{fields[0].name}: {fields[0].summary}")
        print_table((fields[0].name, "documents", "tokens"), values)
    else:
        first = (", ".join(each.value for each in f.values[:_VALUES_SHOWN])[:50] for f in fields)
        rows = [
            (f.name, f.summary, len(f.values), text) for f, text in zip(fields, first, strict=True)
        ]
        print_table(("field", "type", "values", "the first of them"), rows)


def _say_misfits(report: NamesReport) -> None:
    if report.pattern:
        misfits = report.misfits
        example = f", such as {misfits[0]}" if misfits else ""
        fitting = len(report.files) - len(misfits)
        say(f"Files whose names fit: {fitting:,}. Others: {len(misfits):,}{example}.")


def _show_names(report: NamesReport, as_json: bool) -> None:
    _say_misfits(report)
    rows = ((file, *(own.get(f, "") for f in report.fields)) for file, own in report.files.items())
    print_result(report, as_json, TextTable(("file", *report.fields), rows))


def _import_sheet(thesaurus: Thesaurus, sheet: Path, file_column: str | None) -> None:
    try:
        report = thesaurus.import_metadata(sheet, file_column)
    except UnclearSheet as error:
        raise ThesaurusError(f"{error} Use --file-column HEADING.") from None
    say(f"Documents with a row: {report.documents:,}. Without: {report.documents_without:,}.")
    if unused := report.unused_rows:
        say(f"Rows that name no file of the corpus: {len(unused):,}, such as {unused[0]}.")
    say(*report.warnings)


@commands.command()
def subcorpora(
    folder: Folder,
    save: Annotated[str | None, Option(metavar="NAME", help="Save --where by this name.")] = None,
    where: Where = None,
    delete: Annotated[str | None, Option(metavar="NAME")] = None,
    as_json: AsJson = False,
) -> None:
    """List, save or delete named subcorpora. A name can stand for its condition after --where."""
    if (save is None) != (where is None):
        raise typer.BadParameter("give --save NAME and --where CONDITION together.")
    thesaurus = Thesaurus.open(folder)
    if delete:
        thesaurus.delete_subcorpus(delete)
    if save is not None and where is not None:
        thesaurus.save_subcorpus(save, where)
    saved = thesaurus.subcorpora()
    records = [{"name": name, "where": condition} for name, condition in saved.items()]
    table = TextTable(("subcorpus", "condition"), saved.items())
    print_result(records, as_json, table if saved else "No subcorpus has been saved.")
