"""Results go to standard output, as tables or JSON; everything else to standard error."""

from __future__ import annotations

import dataclasses
import json
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from rich.cells import cell_len

from .. import Message

if TYPE_CHECKING:
    from .. import Example, Line, Progress, Remedy

_COMMANDS = {
    "download": "models --download",
    "restore": "restore-judgements THESAURUS",
    "start_afresh": "restore-judgements THESAURUS --afresh",
}
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def _printable(text: str) -> str:
    """Removes control characters, so that a corpus's text cannot send the terminal commands."""
    return _CONTROLS.sub(" ", text)


def say(*messages: str) -> None:
    for message in messages:
        print(_printable(message), file=sys.stderr)


def _flag_advice(remedy: Remedy) -> str:
    if remedy.option in _COMMANDS:
        return f"{remedy.purpose}, run: thesaurus {_COMMANDS[remedy.option]}"
    setting = f"--{remedy.option.replace('_', '-')} {remedy.value}".rstrip()
    return f"{remedy.purpose}, use {setting}."


def with_flags(message: str) -> str:
    """A message of the engine, with each remedy worded as a flag of `thesaurus build`."""
    return Message(message).worded(_flag_advice)


def print_text(*parts: str | TextTable) -> None:
    for part in parts:
        print(_printable(str(part)))


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1, default=dataclasses.asdict))


def print_result(result: object, as_json: bool, *text: str | TextTable) -> None:
    """Prints the result as JSON, or else the text that shows it."""
    if as_json:
        print_json(result)
    else:
        print_text(*text)


def marked(example: Example) -> str:
    """On one line, with the word in brackets."""
    line = example.on_one_line()
    start, end = line.keyword
    return f"{line.text[:start]}[{line.text[start:end]}]{line.text[end:]}"


def _fitted(text: str, width: int, keeps_end: bool) -> str:
    """The text, cut or padded to fill so many columns of a terminal."""
    text = _printable(text)
    while cell_len(text) > width:
        text = text[1:] if keeps_end else text[:-1]
    padding = " " * (width - cell_len(text))
    return padding + text if keeps_end else text + padding


def print_lines(lines: Sequence[Line], with_ids: bool = False) -> None:
    """Concordance lines, with their nodes one below another, after their documents or ids."""
    named = [line.id if with_ids else line.document for line in lines]
    longest = max(map(cell_len, named), default=0)
    names = longest if with_ids else min(longest, 24)
    side = max((shutil.get_terminal_size((140, 0)).columns - names - 20) // 2, 20)
    for line, lead in zip(lines, named, strict=True):
        name, left = _fitted(lead, names, False), _fitted(line.left[-side:], side, True)
        right = _fitted(line.right[:side], max(side + 14 - cell_len(line.node), 10), False)
        print_text(f"{name}  {left} [{line.node}] {right}".rstrip())


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}" if value == 0 or abs(value) >= 0.001 else f"{value:.2e}"
    return f"{value:,}" if isinstance(value, int) else " ".join(_printable(str(value)).split())


def _column(header: object, *values: object) -> list[str]:
    """The header, a rule and the values, all of one width. Numbers stand to the right."""
    cells = [str(header), *map(_cell, values)]
    width = max(map(cell_len, cells))
    cells.insert(1, "-" * width)
    if any(isinstance(value, int | float) for value in values):
        return [" " * (width - cell_len(cell)) + cell for cell in cells]
    return [cell + " " * (width - cell_len(cell)) for cell in cells]


@dataclasses.dataclass
class TextTable:
    """Plain aligned columns, which are quick for a whole vocabulary and suit grep."""

    headers: Sequence[str]
    rows: Iterable[Sequence[object]]
    title: str = ""

    def __str__(self) -> str:
        columns = zip(self.headers, *self.rows, strict=True)
        lines = zip(*(_column(*each) for each in columns), strict=True)
        text = "\n".join("  ".join(line).rstrip() for line in lines)
        return f"{self.title}\n{text}\n" if self.title else text


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    print_text(TextTable(headers, rows, title))


def print_rows(rows: Sequence[Mapping[str, object]], title: str = "") -> None:
    """Leaves out the columns that are empty."""
    headers = [name for name in rows[0] if any(row[name] not in ("", None) for row in rows)]
    print_table(headers, ([row[name] for name in headers] for row in rows), title)


@contextmanager
def _bar() -> Iterator[Progress]:
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    columns = bars.TextColumn("{task.description}", markup=False), bars.BarColumn()
    figures = bars.TaskProgressColumn(), bars.TimeRemainingColumn()
    stages: set[str] = set()
    with bars.Progress(
        *columns, *figures, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=1, visible=False)

        def report(stage: str, fraction: float) -> None:
            bar.update(task, description=stage, completed=fraction, visible=True)
            if not console.is_terminal and (verb := stage.split()[0]) not in stages:
                stages.add(verb)
                say(f"{verb}…")

        yield report


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Shows progress as a bar on a terminal, and as a line for each stage in a log."""
    with ExitStack() as shown:
        bar = cache(lambda: shown.enter_context(_bar()))  # Most commands need none.
        yield lambda stage, fraction: bar()(stage, fraction)
