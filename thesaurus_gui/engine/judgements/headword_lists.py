"""Reads a list of headwords from a file."""

from ..base.paths import PathLike, as_path
from ..language.tags import PARTS_OF_SPEECH
from ..reading.user_files import read_list
from ..reading.user_tables import read_user_table

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_WORD_HEADINGS = ("word", "headword", "headwords", "lemma", "keyword", "term")
_POS_HEADINGS = ("pos", "part of speech")
_POS_NAMED = {name: pos for pos, title in PARTS_OF_SPEECH.items() for name in (pos, title)}


def read_headwords(path: PathLike) -> list[str]:
    """The words of a list or a spreadsheet, for `Judgements.add_to_worklist`.

    Of a spreadsheet, the column headed "word" or "headword" is read, or else the first, with the
    column "pos" if there is one. Raises `ThesaurusError` if the file cannot be read.
    """
    path = as_path(path)
    if path.suffix.lower() not in _TABLE_SUFFIXES:
        return read_list(path)
    header, rows, _ = read_user_table(path, _WORD_HEADINGS)
    if len(header) == 1:
        # In a single column, "word" or "term" is a heading only at the very top.
        words = [cells[0] for _, cells in read_user_table(path).rows]
        return words[1:] if words[0].lower() in _WORD_HEADINGS else words
    word_at = next((at for at, name in enumerate(header) if name in _WORD_HEADINGS), 0)
    pos_at = next((at for at, name in enumerate(header) if name in _POS_HEADINGS), None)

    def named(cells: list[str]) -> str:
        pos = None if pos_at is None else _POS_NAMED.get(cells[pos_at].lower())
        return f"{cells[word_at]}/{pos}" if pos else cells[word_at]

    return [named(cells) for _, cells in rows if cells[word_at]]
