"""The user's choices about reading."""

import codecs
from dataclasses import dataclass

from ..base.errors import ThesaurusError, unknown_choice
from .formats import INPUT_FORMATS
from .vertical import ROLES, role_of
from .where import parse_where


@dataclass(frozen=True)
class ReadOptions:
    """What is left as None is told from each file."""

    format: str | None = None
    encoding: str | None = None
    text_column: str | None = None
    columns: tuple[str, ...] | None = None
    where: str | None = None

    def __post_init__(self) -> None:
        if self.format is not None and self.format not in INPUT_FORMATS:
            raise unknown_choice("format", self.format, INPUT_FORMATS)
        if self.encoding is not None:
            _check_encoding(self.encoding)
        if isinstance(self.columns, str):
            object.__setattr__(self, "columns", tuple(map(str.strip, self.columns.split(","))))
        if self.columns is not None:
            _check_columns(self.columns)
        if self.where:
            parse_where(self.where)


def _check_encoding(name: str) -> None:
    try:
        "a".encode(name)  # Refuses codecs that are not for text, such as zip.
        codecs.getincrementaldecoder(name)
    except (LookupError, ValueError):
        raise ThesaurusError(
            f"Unknown encoding '{name}'. Use a name such as utf-8, utf-16, windows-1252, "
            "iso-8859-2 or shift_jis, or leave it out to have it detected."
        ) from None


def _check_columns(columns: tuple[str, ...]) -> None:
    for name in columns:
        if role_of(name) not in ROLES:
            raise unknown_choice("column", name, ROLES)
    roles = [role for name in columns if (role := role_of(name)) != "-"]
    if "word" not in roles or len(set(roles)) < len(roles):
        raise ThesaurusError(
            f"The columns '{','.join(columns)}' must include 'word' and name nothing twice, as in "
            "word,tag,lemma. Write '-' for a column to leave out."
        )
