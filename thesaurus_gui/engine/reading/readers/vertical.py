"""Vertical files: a token a line, and tags on lines of their own."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ...language.tagsets import Tagset
from ..decoding import resolve_entities
from ..document import Token
from ..file import File
from ..parts import Part, Start
from .annotated import Written, given_lemma, lay_out, own_tag, tagset_of
from .columns import (
    column,
    default_roles,
    header_roles,
    inferred_roles,
    role_of,
    separator_of,
    split_columns,
)
from .headers import MAX_TITLE_ROWS
from .tables import is_binary_table, sheets
from .text import attributes

SAMPLE_LINES = 2000
_MAX_SENTENCE = 1000  # Tokens.
_TAG = re.compile(r"<(/?)([A-Za-z_?!][\w:.-]*)((?:\s.*)?/?)>")
_DOCUMENT_TAGS = {"doc", "text", "article"}
_BREAK_TAGS = {*_DOCUMENT_TAGS, "s", "sentence", "p", "paragraph", "head"}
_SENTENCE_ENDS = {".", "!", "?"}


def read_vertical(file: File) -> Iterator[Part]:
    lines = _lines(file)
    sample = list(islice(lines, SAMPLE_LINES))
    roles, header = None, None
    for number, line in enumerate(sample[:MAX_TITLE_ROWS]):
        if roles := header_roles(line.split("\t")):
            header, sample = line, [*filter(as_tag, sample[:number]), *sample[number + 1 :]]
            break
    first = next((n for n, line in enumerate(sample[:MAX_TITLE_ROWS]) if "\t" in line), 0)
    if titles := [line for line in sample[:first] if " " in line and not as_tag(line)]:
        file.note("the title above its columns was left out")
        sample[:first] = [line for line in sample[:first] if line not in titles]
    rows = [line.split("\t") for line in sample if line and not as_tag(line)]
    if file.options.columns:
        roles = [*map(role_of, file.options.columns)]
    elif not roles:
        roles = default_roles(file, rows)
    body = (line for line in chain(sample, lines) if line != header)
    yield from token_lines(file, body, roles, rows)


def _lines(file: File) -> Iterator[str]:
    """The file's lines with tabs between the columns, however it was saved."""
    if is_binary_table(file) or (file.extension == "csv" and "\t" not in file.opening()):
        for _, rows in sheets(file, ["form", "word", "token"], is_prose=False):
            previous = 0
            for number, cells in rows:
                if number != previous + 1:  # An empty row ends a sentence.
                    yield ""
                previous = number
                yield "\t".join(cell.replace("\t", " ") for cell in cells).rstrip()
        return
    separator = separator_of(_token_lines(file.opening()))
    has_columns = file.extension == "conll" or len(file.options.columns or ()) > 1
    if separator == " " and not has_columns and not inferred_roles(token_rows(file.opening())):
        separator = "\t"  # One column, in which a token may hold a space.
    for line in file.lines():
        line = line.strip(" ").rstrip()
        if line.startswith("-DOCSTART-"):
            yield "<doc>"
        elif not _is_comment(line):
            is_ready = (separator == "\t" and not line.startswith('"')) or as_tag(line)
            yield line if is_ready else "\t".join(split_columns(line, separator)).rstrip()


def _is_comment(line: str) -> bool:
    return line.startswith("# ") and "\t" not in line and (" = " in line or ": " in line)


def token_rows(opening: str) -> list[list[str]]:
    """The cells of the first lines that hold tokens."""
    lines = _token_lines(opening)
    separator = separator_of(lines)
    return [split_columns(line, separator) for line in lines]


def _token_lines(opening: str) -> list[str]:
    lines = (line.strip() for line in opening[:20_000].split("\n"))
    others = ("-DOCSTART-", "# ")
    return [line for line in lines if line and not as_tag(line) and not line.startswith(others)]


def token_lines(
    file: File, lines: Iterator[str], roles: Sequence[str], sample: list[list[str]]
) -> Iterator[Part]:
    """Reads lines whose columns have the given roles. The `sample` of them tells the tagset."""
    tagset = tagset_of(file, column(sample, roles.index("tag")) if "tag" in roles else [])
    sentence: list[Written] = []
    open_documents: dict[str, dict[str, str]] = {}
    in_sentence_tag = False
    for line in chain(lines, [""]):
        if tag := as_tag(line):
            name, closes = tag[2].lower(), bool(tag[1])
            if name == "g" and sentence:
                sentence[-1] = sentence[-1]._replace(space_after=False)
            if name in ("s", "sentence"):
                in_sentence_tag = not closes
            if name in _BREAK_TAGS:
                yield from lay_out(sentence)
                sentence = []
            if name in _DOCUMENT_TAGS and closes:
                open_documents.pop(name, None)
            elif name in _DOCUMENT_TAGS:
                open_documents[name] = attributes(tag[3])
                metadata = {k: v for own in open_documents.values() for k, v in own.items()}
                yield Start.of_tag(metadata)
            continue
        word = _word(dict(zip(roles, line.split("\t"), strict=False)), tagset)
        after_stop = not in_sentence_tag and sentence and sentence[-1].surface in _SENTENCE_ENDS
        is_closing = word.tag in ("''", "-RRB-") or word.form in _SENTENCE_ENDS
        if not line or (after_stop and not is_closing) or len(sentence) >= _MAX_SENTENCE:
            yield from lay_out(sentence)
            sentence = []
        if word.form:
            sentence.append(Written(word.form, [word]))
        if after_stop and is_closing:
            yield from lay_out(sentence)
            sentence = []


def as_tag(line: str) -> re.Match[str] | None:
    return _TAG.fullmatch(line) if line.startswith("<") and ">\t" not in line else None


def _word(cells: dict[str, str], tagset: Tagset) -> Token:
    form = resolve_entities(cells.get("word", "")).strip()
    lemma = resolve_entities(cells.get("lemma") or cells.get("lempos", "").rpartition("-")[0])
    tag = tagset.get(written := cells.get("tag", "").strip(), "")
    own = own_tag(written, tag), own_tag(cells.get("xpos", "").strip(), written)
    return Token(form, 0, 0, tag, given_lemma(form, lemma), -1, "", *own)
