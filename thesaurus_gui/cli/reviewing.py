"""The command that reviews a manuscript."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import USER_FOLDERS, Habit, Manuscript, Review, Thesaurus, ThesaurusError
from .._front_end import DataFolders, IgnoreLists
from .options import AsJson, Folder
from .output import print_json, print_table, print_text, progress_bar, say

commands = typer.Typer()
_ROWS, _PLACES, _WIDTH = 20, 8, 60  # What a table shows of a list, of a row, and of a phrase.
_TABLES = {
    "overused": ("Overused words", "word", "count", "times as usual"),
    "repeated": ("Words that come back too soon", "word", "count"),
    "phrases": ("Repeated phrases", "phrase", "count"),
}


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").lower().split())


def _ignore_list(path: Path, added: list[str], removed: list[str]) -> list[str]:
    lists = IgnoreLists(DataFolders(USER_FOLDERS.user_data_path).manuscripts)
    try:
        texts = lists.of(path)
    except ThesaurusError as error:
        say(str(error))
        texts = []
    if not all(map(_plain, added)):
        raise ThesaurusError("--ignore needs a word or a phrase.")
    for text in removed:
        if _plain(text) not in map(_plain, texts):
            now = f"It has: {'; '.join(texts)}." if texts else "It is empty."
            raise ThesaurusError(f"'{text}' is not on the ignore list of {path.name}. {now}")
    if not added and not removed:
        return texts
    kept = [text for text in texts if _plain(text) not in map(_plain, removed)]
    lists.store(path, [*kept, *added])
    return lists.of(path)


def _where(habit: Habit, starts: Sequence[int]) -> str:
    numbers = [*dict.fromkeys(bisect_right(starts, start) for start, _ in habit.places)]
    return ", ".join([*map(str, numbers[:_PLACES]), *["…"] * (len(numbers) > _PLACES)])


def _print_tables(review: Review, manuscript: Manuscript, file: Path, k: int) -> None:
    """A place is a line as an editor shows it, if the file is plain text, or else a paragraph."""
    has_lines = manuscript.format != "docx" and manuscript.suffix == (file.suffix.lower() or ".txt")
    beginning, unit = (r"(?m)^", "lines") if has_lines else (r"(?m)^(?=.*\S)", "paragraphs")
    starts = [each.start() for each in re.finditer(beginning, manuscript.text)]

    def row(habit: Habit, has_ratio: bool) -> list[object]:
        text = habit.text if len(habit.text) <= _WIDTH else habit.text[: _WIDTH - 1] + "…"
        return [text, habit.count, *[round(habit.ratio)] * has_ratio, _where(habit, starts)]

    print_text(f"{file.name}: {review.words:,} words\n")
    for key, (title, *headers) in _TABLES.items():
        habits = getattr(review, key)
        rows = [row(habit, key == "overused") for habit in habits[: k or None]]
        part = f": the first {len(rows):,} of {len(habits):,}" if len(rows) < len(habits) else ""
        if rows:
            print_table([*headers, unit], rows, title + part)
        else:
            print_text(f"{title}: none\n")


def _as_json(habit: Habit) -> dict[str, object]:
    return {"text": habit.text, "count": habit.count, "places": habit.places}


@commands.command()
def review(
    folder: Folder,
    file: Annotated[Path, Argument(metavar="FILE", help="A manuscript, such as chapter.docx.")],
    ignore: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="Put a word or phrase on the file's ignore list. Repeatable."),
    ] = None,
    unignore: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Take one off that list. Repeatable.")
    ] = None,
    k: Annotated[
        int | None,
        Option("-k", min=0, help=f"How many of each kind; 0 for all. {_ROWS}, or all in JSON."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the words that a manuscript overuses or repeats, and its repeated phrases."""
    thesaurus, manuscript = Thesaurus.open(folder), Manuscript.open(file)
    if manuscript.remark:
        say(manuscript.remark)
    if ignored := _ignore_list(file, ignore or [], unignore or []):
        say(f"Ignoring: {'; '.join(ignored)}")
    with progress_bar() as progress:
        found = thesaurus.review(manuscript.text, progress, ignore=ignored)
    if as_json:
        print_json({key: [*map(_as_json, getattr(found, key)[: k or None])] for key in _TABLES})
    else:
        _print_tables(found, manuscript, file, _ROWS if k is None else k)
