"""Reads a list of headwords from a file."""

from ..base.paths import PathLike, as_path
from ..reading.user_files import read_list


def read_headwords(path: PathLike) -> list[str]:
    """The words of a list, for `Judgements.add_to_worklist`. Raises `ThesaurusError` if unread."""
    return read_list(as_path(path))
