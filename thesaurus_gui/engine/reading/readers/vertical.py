"""Vertical files: a token a line, and tags on lines of their own."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ...base.errors import Message, Remedy
from ...language.tagsets import Tagset, best_tagset
from ..decoding import resolve_entities
from ..document import Token
from ..file import File
from ..parts import Part, Start
from ..report import Question, Unclear, Unreadable
from .annotated import Written, lay_out, tagset_of
from .text import attributes

ROLES = ("word", "tag", "lemma", "lempos", "-")
_SYNONYMS = {"form": "word", "token": "word", "pos": "tag", "_": "-", "": "-"}
_SAMPLE_LINES = 2000
_MAX_SENTENCE = 1000  # Tokens.
_TAG = re.compile(r"<(/?)([A-Za-z_?!][\w:.-]*)((?:\s.*)?/?)>")
_DOCUMENT_TAGS = {"doc", "text", "article"}
_BREAK_TAGS = {*_DOCUMENT_TAGS, "s", "sentence", "p", "paragraph", "head"}
_NO_LEMMA = {"<unknown>", "@card@", "@ord@", "_", "__UNDEF__"}
_SENTENCE_ENDS = {".", "!", "?"}


def role_of(column: str) -> str:
    name = column.strip().lower()
    return _SYNONYMS.get(name, name)


def read_vertical(file: File) -> Iterator[Part]:
    lines = (line.strip(" ").rstrip() for line in file.lines())
    sample = list(islice(lines, _SAMPLE_LINES))
    rows = [line.split("\t") for line in sample if line and not _as_tag(line)]
    roles = [role_of(name) for name in file.options.columns or _default_order(file, rows)]
    tagset = tagset_of(file, _column(rows, roles.index("tag")) if "tag" in roles else [])

    sentence: list[Written] = []
    open_documents: dict[str, dict[str, str]] = {}
    in_sentence_tag = False
    for line in chain(sample, lines, [""]):
        if tag := _as_tag(line):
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
        after_stop = not in_sentence_tag and sentence and sentence[-1].surface in _SENTENCE_ENDS
        if not line or after_stop or len(sentence) >= _MAX_SENTENCE:
            yield from lay_out(sentence)
            sentence = []
        word = _word(dict(zip(roles, line.split("\t"), strict=False)), tagset)
        if word.form:
            sentence.append(Written(word.form, [word]))


def _as_tag(line: str) -> re.Match[str] | None:
    return _TAG.fullmatch(line) if line.startswith("<") and ">\t" not in line else None


def _word(cells: dict[str, str], tagset: Tagset) -> Token:
    form = resolve_entities(cells.get("word", "")).strip()
    lemma = resolve_entities(cells.get("lemma") or cells.get("lempos", "").rpartition("-")[0])
    # Where TreeTagger cannot choose a lemma it lists several, as in "lie|lay". Take the first.
    lemma = "" if lemma in _NO_LEMMA else lemma.strip("|").partition("|")[0].strip()
    return Token(form, 0, 0, tagset.get(cells.get("tag", "").strip(), ""), lemma)


def _column(rows: list[list[str]], index: int) -> list[str]:
    return [row[index].strip() for row in rows if len(row) > index]


def _resembles_words(rows: list[list[str]], index: int) -> bool | None:
    """Whether a column holds lemmas, which begin as their words do. None if it is empty."""
    alike = [
        row[0][:2].lower() == row[index][:2].lower()
        for row in rows
        if len(row) > index and row[0].isalpha() and row[index] not in _NO_LEMMA
    ]
    return sum(alike) >= len(alike) / 2 if alike else None


def _default_order(file: File, rows: list[list[str]]) -> Sequence[str]:
    """Word, tag and lemma, unless the file plainly contradicts that."""
    if sum(len(row) == 1 and " " in row[0] for row in rows) > len(rows) / 2:
        raise Unreadable("not a vertical file: expected a token a line, with tabs between columns")
    is_numbered = len(rows) > 1 and all(row[0].isdigit() for row in rows)
    has_lemmas_second = _resembles_words(rows, 1) and not best_tagset(_column(rows, 1))
    if is_numbered or has_lemmas_second or _resembles_words(rows, 2) is False:
        example = tuple(max(rows[:20], key=lambda row: (len(row), len(row[0]))))
        cells = ", ".join(example)[:80]
        message = Message(
            f"the columns do not look like word,tag,lemma (one line has: {cells})",
            Remedy("To give their order, such as word,lemma,tag", "columns"),
        )
        raise Unclear(Question("columns", file.name, message, ROLES, example))
    lemmas = _column(rows, 2)
    has_suffixes = lemmas and sum(lemma[-2:-1] == "-" for lemma in lemmas) > 0.9 * len(lemmas)
    return ("word", "tag", "lempos" if has_suffixes else "lemma")
