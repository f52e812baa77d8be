"""A document, which is what reading hands on to the analysis."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Token(NamedTuple):
    """A word of a corpus that came with its own annotation."""

    form: str
    start: int  # Character offsets in the document's text.
    end: int
    tag: str = ""  # A member of `language.tags.TAGS`.
    lemma: str = ""
    head: int = -1  # Its head's index in the sentence; -1 for the root, or if there is no tree.
    dependency: str = ""
    own_tag: str = ""  # The tag as the file has it, if that is not `tag`.
    xpos: str = ""  # A second tag, from that column of CoNLL-U.


@dataclass(frozen=True)
class Document:
    """A text as it was written, with a blank line between paragraphs.

    A long document arrives in pieces, all but the first marked `continues`.
    """

    name: str
    text: str
    metadata: Mapping[str, str] = field(default_factory=dict)
    sentences: Sequence[Sequence[Token]] | None = None
    continues: bool = False
