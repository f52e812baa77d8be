"""Makes a document of each row of a table. One column is the text; the others are metadata."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from ...base.errors import Message, Remedy
from ..decoding import resolve_entities
from ..file import File
from ..parts import Part, Start
from ..report import Question, Unclear, Unreadable
from ..tidying.gutenberg import may_have_licence, without_licence
from .headers import MergedValue, same_name
from .html import without_html
from .markdown import markdown_parts

SAMPLE_ROWS = 200
TEXT_NAMES = (
    "text",
    "body",
    "content",
    "sentence",
    "review",
    "comment",
    "message",
    "tweet",
    "selftext",
)
_DELETED = {"[deleted]", "[removed]", "[ Removed by Reddit ]"}
_MARKDOWN_LINK = re.compile(r"\]\(https?://")
_MARKDOWN_SIGN = re.compile(r"[*_~`#\[\\|]|&\w+;|\n {4}")
_DOMINANCE = 4  # A column is plainly the text if it has this many times the words of any other.
_LONGEST_VALUE = 500
_WORD = re.compile(r"(?<!\S)[^\W\d]")

Row = tuple[int, Mapping[str, str]]  # A line number, and the cells by their columns' names.


def read_rows(file: File, rows: Iterable[Row], sheet: str = "") -> Iterator[Part]:
    rows = iter(rows)
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample:
        return
    column = _text_column(file, [row for _, row in sample])
    has_text = False
    for line, row in chain(sample, rows):
        if column not in row:
            file.skip_line(line, f"it has no '{column}'")
            continue
        if isinstance(row[column], MergedValue):
            continue  # The text would be counted again for each row that it is merged over.
        has_text = has_text or bool(row[column].strip())
        metadata = {key: v.strip()[:_LONGEST_VALUE] for key, v in row.items() if key != column}
        yield Start.of_tag({"sheet": sheet, **metadata} if sheet else metadata)
        yield from _cell_parts(file, row[column].strip(), is_reddit="subreddit" in row)
    if not has_text:
        remedy = Remedy("To choose another", "text_column")
        raise Unreadable(Message(f"its column '{column}' holds no text", remedy))


def _cell_parts(file: File, text: str, is_reddit: bool) -> Iterable[Part]:
    """A cell's text, which may have been scraped with its HTML or Markdown."""
    if file.is_automatic:
        if text in _DELETED:
            file.note_left_out("posts that say only [deleted] or [removed] were left out")
            return []
        if _MARKDOWN_LINK.search(text) or (is_reddit and _MARKDOWN_SIGN.search(text)):
            file.note_left_out("the Markdown in its text was left out")
            # Reddit escapes its Markdown once more.
            return markdown_parts(file, resolve_entities(text) if is_reddit else text)
        if may_have_licence(text):
            return without_licence(file, [text])
    return without_html(text) or [resolve_entities(text)]


def _text_column(file: File, sample: list[Mapping[str, str]]) -> str:
    """The name of the column that holds the text. Raises `Unclear` if the user has to choose."""
    words: Counter[str] = Counter()
    for row in sample:
        for name, value in row.items():
            words[name] += len(_WORD.findall(value[:10_000]))
    names = tuple(words)
    wanted = file.options.text_column
    for name in names:
        if same_name(name, wanted or "text"):
            return name
    if wanted:
        if wanted.isdecimal() and 0 < int(wanted) <= len(names):
            return names[int(wanted) - 1]
        problem = f"it has no column '{wanted}'"
    elif not words.total():
        raise Unreadable("no column holds words")
    elif evident := _evident(words, len(sample)):
        return evident
    else:
        problem = "cannot tell which column holds the text"
    message = Message(
        f"{problem}; it has {', '.join(names)[:300]}", Remedy("To choose one", "text_column")
    )
    example = tuple(sample[0].get(name, "")[:_LONGEST_VALUE] for name in names)
    raise Unclear(Question("text_column", file.name, message, names, example))


def _evident(words: Counter[str], rows: int) -> str | None:
    (wordiest, most), (_, runner_up) = [*words.most_common(2), ("", 0)][:2]
    if wordiest.strip().casefold() in TEXT_NAMES:
        return wordiest
    is_prose = most >= 2 * rows or len(words) == 1
    return wordiest if is_prose and most >= _DOMINANCE * runner_up else None
