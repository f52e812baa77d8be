"""What each column of a sheet holds: by its heading, by its place, or as the user says."""

import re
from collections.abc import Mapping, Sequence

from ..base.errors import Message, Remedy, ThesaurusError, unknown_choice
from ..reading.readers.headers import MAX_TITLE_ROWS
from .cells import is_placeholder
from .columns import SheetColumn, SheetError, SheetLayout
from .headings import IsName, first_row, first_wide_row, has_letters, is_number
from .names import COLUMN_KINDS, SKIP, WORD_LISTS, kind_of, kinds_of, pos_named
from .rows import EntrySheet

# "Wort=headword,3=antonyms", or the same as a mapping. A column is given by heading or by number.
Columns = str | Mapping[str | int, str]
_HAS_HEADINGS = {"auto": None, "yes": True, "no": False}
_ONLY_ONE = ("headword", "pos", "status", "neighbor", "neighbor_pos", "verdict")
_USUAL_KINDS = [*COLUMN_KINDS][: [*COLUMN_KINDS].index(SKIP) + 1]


def layout_of(sheet: EntrySheet, columns: Columns, headings: str, is_name: IsName) -> SheetLayout:
    if headings not in _HAS_HEADINGS:
        raise unknown_choice("value for headings", headings, _HAS_HEADINGS)
    rows, chosen = sheet.rows, _parsed(columns)
    at, has_headings = (0, True) if sheet.has_headings else first_row(rows, is_name)
    if named := {name for name in chosen if not name.isdecimal()}:
        top = enumerate(rows[:MAX_TITLE_ROWS])
        at = next((n for n, (_, cells) in top if named <= {*map(_key, cells)}), at)
        has_headings = True
    if headings != "auto":
        has_headings = _HAS_HEADINGS[headings]
    if has_headings is False:
        at, header = first_wide_row(rows), [""] * len(rows[0][1])
    else:
        header = rows[at][1]
    body = rows[at + (has_headings is not False) :]
    values = [[cells[n] for _, cells in body if cells[n]] for n in range(len(header))]
    kinds = _by_place(values) if has_headings is False else _by_heading(header, values)
    given = {n: kind for name, kind in chosen.items() for n in _columns_named(name, header)}
    for number, kind in enumerate(kinds):
        if number not in given and kind in _ONLY_ONE and kind in given.values():
            kinds[number] = "synonyms" if has_headings is False else ""
    found = (
        SheetColumn(n + 1, header[n], next(iter(cells), ""), given.get(n, kinds[n]))
        for n, cells in enumerate(values)
        if header[n] or cells
    )
    return SheetLayout(rows[at][0], has_headings, tuple(found))


def check_layout(layout: SheetLayout, name: str) -> None:
    """Raises `SheetError` unless it is clear how each column is to be read."""
    unknown = [each for each in layout.columns if not each.kind]
    kinds, problems, remedies = [each.kind for each in layout.columns], [], []
    if layout.has_headings is None:
        problems.append(f"Row {layout.row} may be headings or an entry.")
    if unknown:
        titles = ", ".join(f"'{c.heading[:60]}'" if c.heading else str(c.number) for c in unknown)
        problems.append(f"It is not known what these columns hold: {titles}.")
        example = ",".join(f"{_key(each.heading) or each.number}=KIND" for each in unknown)
        purpose = f"To give each its kind ({', '.join(_USUAL_KINDS)})"
        remedies.append(Remedy(purpose, "columns", example))
    elif "headword" not in kinds:
        problems.append("No column holds the headwords.")
        remedies.append(Remedy("If they are in the first", "columns", "1=headword"))
    problems += (
        f"Only one column can be read as '{COLUMN_KINDS[kind].lower()}'."
        for kind in _ONLY_ONE
        if kinds.count(kind) > 1
    )
    if layout.has_headings is None:
        if not any(_key(each.heading) for each in unknown):
            remedies.append(Remedy(f"If row {layout.row} is headings", "headings", "yes"))
        remedies.append(Remedy(f"If row {layout.row} is an entry", "headings", "no"))
    if problems:
        problem = " ".join([f"Nothing was imported from {name}.", *problems])
        raise SheetError(Message(problem, *remedies), layout)


def _key(heading: str) -> str:
    """A heading as it can be typed in a shell without quotes."""
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))


def _parsed(columns: Columns) -> dict[str, str]:
    if isinstance(columns, str):
        pair = re.compile(r"([^=]+)=([^,=]+)(?:,|$)")
        if pair.sub("", columns).strip():
            raise ThesaurusError(
                f"The columns '{columns}' cannot be understood. Give each by its heading or its "
                "number, with its kind, as in 'Wort=headword,3=antonyms'."
            )
        columns = dict(pair.findall(columns))
    for kind in columns.values():
        if not kind_of(kind):
            raise unknown_choice("kind of column", kind, COLUMN_KINDS)
    return {_key(str(name)): kind_of(kind) for name, kind in columns.items()}


def _columns_named(name: str, header: Sequence[str]) -> list[int]:
    """The indices of the columns with this number, or else with this heading."""
    if name.isdecimal() and 0 < int(name) <= len(header):
        return [int(name) - 1]
    if found := [at for at, heading in enumerate(header) if name and _key(heading) == name]:
        return found
    names = (heading or str(number) for number, heading in enumerate(header, 1))
    raise unknown_choice("column", name, names)


def holds_pos(cells: Sequence[str]) -> bool:
    named = [cell for cell in cells if not is_placeholder(cell)]
    return bool(named) and all(map(pos_named, named))


def _by_place(values: Sequence[list[str]]) -> list[str]:
    """Without headings, a row is a headword, perhaps a part of speech, and then synonyms."""
    filled = [at for at, cells in enumerate(values) if cells]
    kinds = {}
    if len(filled) > 2 and all(cell.rstrip(".").isdecimal() for cell in values[filled[0]]):
        kinds[filled.pop(0)] = SKIP  # The rows are numbered.
    kinds[filled[0]] = "headword"
    if len(filled) > 1 and holds_pos(values[filled[1]]) and (filled[2:] or values[filled[1]][1:]):
        kinds[filled[1]] = "pos"
    return [kinds.get(at, "synonyms") for at in range(len(values))]


def _by_heading(header: Sequence[str], values: Sequence[list[str]]) -> list[str]:
    kinds = kinds_of(header)
    for at, cells in enumerate(values):
        is_wordless = not any(map(has_letters, cells))
        if not header[at]:
            # A list goes on in the cells to its right.
            kinds[at] = kinds[at - 1] if at and kinds[at - 1] in WORD_LISTS else SKIP
        elif kinds[at] == "headword" and kinds.count("headword") > 1 and all(map(is_number, cells)):
            kinds[at] = SKIP  # The entry's number.
        elif not kinds[at]:
            kinds[at] = SKIP if is_wordless else "pos" * holds_pos(cells)
    if "headword" not in kinds and set(kinds) & set(WORD_LISTS):
        first = next((at for at, cells in enumerate(values) if any(map(has_letters, cells))), 0)
        if not kind_of(header[first]):
            kinds[first] = "headword"
    return ["" if k in _ONLY_ONE and k in kinds[:at] else k for at, k in enumerate(kinds)]
