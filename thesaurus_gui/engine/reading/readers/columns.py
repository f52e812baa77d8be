"""Works out what each column of a vertical file holds."""

import re
from collections.abc import Sequence

from ...base.errors import Message, Remedy
from ...language.tags import POS_OF_TAG
from ...language.tagsets import best_tagset
from ..file import File
from ..report import Question, Unclear, Unreadable
from .annotated import given_lemma
from .csv import split_line

ROLES = ("word", "tag", "lemma", "lempos", "-")
_SYNONYMS = {
    **dict.fromkeys(("form", "token", "wordform"), "word"),
    **dict.fromkeys(("pos", "upos", "xpos", "postag", "pos_tag"), "tag"),
    **dict.fromkeys(("_", ""), "-"),
}
_CHUNK_LABEL = re.compile(r"O|[BIES]-\w+")  # As in CoNLL-2003.

Rows = list[list[str]]


def role_of(name: str) -> str:
    name = name.strip().lower()
    return _SYNONYMS.get(name, name)


def column(rows: Rows, index: int) -> list[str]:
    return [row[index].strip() for row in rows if len(row) > index]


def separator_of(lines: list[str]) -> str:
    """What stands between the columns: a tab, a semicolon, a comma, or else a space."""
    if any("\t" in line for line in lines):
        return "\t"
    solid = [line for line in lines if " " not in line]
    return next((s for s in ";," if sum(s in line for line in solid) > 0.7 * len(lines)), " ")


def split_columns(line: str, separator: str) -> list[str]:
    return line.split() if separator == " " else split_line(line, separator)


def header_roles(cells: Sequence[str]) -> list[str] | None:
    """The roles that a row such as "form lemma POS" names, or None if it is no header."""
    roles: list[str] = []
    for cell in cells:
        role, spare = role_of(cell), "xpos" if cell.strip().lower() == "xpos" else "-"
        roles.append(role if role in ROLES and role not in roles else spare)
    is_token = len(cells) > 1 and cells[0].lower() in map(str.lower, cells[1:])  # "word POS word"
    return roles if "word" in roles and len({*roles} - {"-"}) > 1 and not is_token else None


def holds_phrases(rows: Rows) -> bool:
    """Whether many rows have a cell of several words, as a table of tokens does not."""
    return sum(any(" " in cell.strip() for cell in row) for row in rows) > len(rows) / 5


def inferred_roles(rows: Rows) -> list[str] | None:
    """The roles that the cells themselves show, or None if they show neither tags nor lemmas."""
    width = len(rows[len(rows) // 2]) if rows else 0
    even = [row for row in rows if len(row) == width]
    if len(even) < max(3, 0.8 * len(rows)) or not 2 <= width <= 20:
        return None
    word = int(all(row[0].isdigit() for row in even))
    if holds_phrases(even):
        return None
    roles = ["-"] * width
    roles[word] = "word"
    others = range(word + 1, width)
    tag = next((n for n in others if _holds_tags(even, n)), None)
    lemma = next((n for n in others if n != tag and _holds_lemmas(even, n, word)), None)
    # Cells may begin alike by chance, so lemmas alone count only if full stops have their own rows.
    has_stops = any(row[word] in (".", ",") for row in even)
    if tag is None and (lemma is None or width < word + 3 or not has_stops):
        return None
    roles[next(n for n in others if n != lemma) if tag is None else tag] = "tag"
    if lemma is not None:
        roles[lemma] = _lemma_role(even, lemma)
    return roles


def default_roles(file: File, rows: Rows) -> list[str]:
    """Word, tag and lemma, unless the file plainly contradicts that.

    In that case the user is asked. A file that only its content shows to be vertical keeps the
    roles by which it was recognised.
    """
    if sum(len(row) == 1 and " " in row[0] for row in rows) > len(rows) / 2:
        raise Unreadable("not a vertical file: expected a token a line, with tabs between columns")
    is_declared = file.options.format or file.extension in ("vrt", "vert")
    has_chunks = bool(rows) and all(_CHUNK_LABEL.fullmatch(row[-1]) for row in rows)
    if (has_chunks or not is_declared) and (roles := inferred_roles(rows)):
        return roles
    if has_chunks and all(len(row) == 2 for row in rows):
        return ["word"]
    is_numbered = len(rows) > 1 and all(row[0].isdigit() for row in rows)
    has_lemmas_second = _holds_lemmas(rows, 1) and not best_tagset(column(rows, 1))
    if is_numbered or has_lemmas_second or _holds_lemmas(rows, 2) is False:
        example = tuple(max(rows[:20], key=lambda row: (len(row), len(row[0]))))
        cells = ", ".join(example)[:80]
        message = Message(
            f"the columns do not look like word,tag,lemma (one line has: {cells})",
            Remedy("To give their order, such as word,lemma,tag", "columns"),
        )
        raise Unclear(Question("columns", file.name, message, ROLES, example))
    return ["word", "tag", _lemma_role(rows, 2)]


def _holds_tags(rows: Rows, index: int) -> bool:
    tags = column(rows, index)
    # Some tags are also words, such as "at" and "in", but any tagged text has nouns among others.
    tagset = best_tagset(tags)
    kinds = {POS_OF_TAG.get(tagset[tag]) for tag in tags if tag in tagset}
    return "n" in kinds and len(kinds) > 1


def _holds_lemmas(rows: Rows, index: int, word: int = 0) -> bool | None:
    """Whether a column holds lemmas, which begin as their words do. None if it is empty."""
    alike = [
        row[word][:2].lower() == row[index][:2].lower()
        for row in rows
        if len(row) > index and row[word].isalpha() and given_lemma(row[word], row[index])
    ]
    return sum(alike) >= len(alike) / 2 if alike else None


def _lemma_role(rows: Rows, index: int) -> str:
    lemmas = column(rows, index)
    has_suffixes = lemmas and sum(lemma[-2:-1] == "-" for lemma in lemmas) > 0.9 * len(lemmas)
    return "lempos" if has_suffixes else "lemma"
