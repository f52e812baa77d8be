"""The annotated corpus: the text as written, its tokens, and the relations between them."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Self

import numpy as np

from ..base.errors import ThesaurusError
from .arrays import (
    OFFSET_TYPES,
    ArrayWriter,
    Stored,
    Strings,
    cut_runs,
    expect,
    expect_starts,
    offset_type,
    read_only,
    release,
    starts_of,
)
from .numbering import number_strings

# A marker token stands before every sentence and at the very end, so a kernel that walks along the
# tokens meets each boundary without looking it up.
SENTENCE_TYPE, DOCUMENT_TYPE = 0, 1
MARKER_TYPES = ("\t\tsentence", "\t\tdocument")
MOST_RELATIONS = 2**15 - 1
_PIECE = 2**22
_TYPE_BYTES = 2**26  # How many bytes of the parts' types are merged at once.


@dataclass(frozen=True, eq=False)
class Corpus(Stored):
    """The arrays of a whole corpus, or of one shard while it is being built.

    Outside this package and the build, they are read only through a `CorpusView`.
    """

    text: np.ndarray  # UTF-8
    tokens: np.ndarray  # Per token, an index into `types`.
    starts: np.ndarray  # Per token, its byte offset in the text.
    lengths: np.ndarray  # Per token, its length in bytes.
    link_starts: np.ndarray  # Per token, where its rows of `links` start.
    links: np.ndarray  # Per link, the distance to the other token, and the relation.
    # Each is a form, a tag and a lemma, joined by tabs. The lemma is empty unless the input gave
    # it.
    types: Strings
    relations: Strings
    documents: Strings  # For each document, a JSON object with its name and metadata.

    @classmethod
    def without_text(cls, relations: list[str]) -> Self:
        """For a thesaurus that has only counts."""
        return cls(
            text=np.zeros(0, np.uint8),
            tokens=np.array([DOCUMENT_TYPE], np.int32),
            starts=np.zeros(1, np.int32),
            lengths=np.zeros(1, np.uint16),
            link_starts=read_only(np.zeros(2, np.int32)),
            links=read_only(np.zeros((0, 2), np.int16)),
            types=Strings.of(MARKER_TYPES),
            relations=Strings.of(relations),
            documents=Strings.of(()),
        )

    def annotated_tokens(self) -> list[list[str]]:
        """The form, tag and given lemma of every token of a short text. A marker has no form."""
        types = [name.split("\t") for name in self.types.tolist()]
        return [types[token] for token in self.tokens.tolist()]

    def character_spans(self) -> list[tuple[int, int]]:
        """Where every token of a short text starts and ends, counted in characters."""
        is_first_byte = self.text & 0xC0 != 0x80
        characters = np.append(0, np.cumsum(is_first_byte))
        starts, ends = characters[self.starts], characters[self.starts + self.lengths]
        return list(zip(starts.tolist(), ends.tolist(), strict=True))

    def check(self) -> None:
        size = (self.tokens.size,)
        expect(self.text, np.uint8)
        expect(self.tokens, np.int32, size, (0, len(self.types)))
        expect(self.starts, OFFSET_TYPES, size)
        expect(self.lengths, np.uint16, size)
        expect(self.links, np.int16, (self.links.size // 2, 2))
        expect_starts(self.link_starts, self.tokens.size, len(self.links))


def _renumber(strings: Strings, numbers: dict[str, int]) -> np.ndarray:
    return np.fromiter(map(numbers.__getitem__, strings.tolist()), np.int32, len(strings))


def merge_types(parts: Sequence[Corpus]) -> tuple[list[str], list[np.ndarray]]:
    """The distinct types of all parts in order of first use, and a renumbering for each part.

    A renumbering gives the new number of each of that part's own types.
    """
    types: list[str] = []
    renumberings: list[np.ndarray] = []
    for first, end in cut_runs(starts_of([len(part.types.data) for part in parts]), _TYPE_BYTES):
        lists = [Strings.of(types), *(part.types for part in parts[first:end])]
        text = np.concatenate([each.data[1:] for each in lists])
        ends = np.flatnonzero(text == ord("\n")).astype(np.int32)
        numbers, types = number_strings(text, np.insert(ends[:-1] + 1, 0, 0), ends)
        renumberings += np.split(numbers, np.cumsum([*map(len, lists)]))[1:-1]
    return types, renumberings


def concatenate(
    parts: Sequence[Corpus], types: Strings, renumberings: list[np.ndarray], folder: Path
) -> Corpus:
    """Writes the parts into `folder` as one corpus, a piece at a time to spare memory."""
    relations: dict[str, int] = defaultdict(count().__next__)
    new_relations = [_renumber(part.relations, relations).astype(np.int16) for part in parts]
    if len(relations) > MOST_RELATIONS:
        raise ThesaurusError(f"The corpus has more than {MOST_RELATIONS:,} kinds of relation.")
    Corpus.write(
        folder,
        types=types,
        relations=Strings.of(relations),
        documents=Strings.of(line for part in parts for line in part.documents.tolist()),
    )
    byte_offset = offset_type(sum(len(part.text) for part in parts))
    link_offset = offset_type(sum(len(part.links) for part in parts))
    with ExitStack() as files:

        def writer(name: str, dtype: type, width: int | None = None) -> ArrayWriter:
            return files.enter_context(ArrayWriter(folder / f"{name}.npy", dtype, width))

        text, tokens = writer("text", np.uint8), writer("tokens", np.int32)
        starts, lengths = writer("starts", byte_offset), writer("lengths", np.uint16)
        link_starts, links = writer("link_starts", link_offset), writer("links", np.int16, 2)
        for part, new_type, new_relation in zip(parts, renumberings, new_relations, strict=True):
            # A part ends with a marker, and the next begins with one. One of the two is enough.
            size = len(part.tokens) - (part is not parts[-1])
            for at in range(0, size, _PIECE):
                piece = slice(at, min(at + _PIECE, size))
                tokens.append(new_type.take(part.tokens[piece]))
                starts.append(part.starts[piece] + byte_offset(text.length))
                lengths.append(part.lengths[piece])
                link_starts.append(part.link_starts[piece] + link_offset(links.length))
            for at in range(0, len(part.links), _PIECE):
                rows = part.links[at : at + _PIECE].copy()
                rows[:, 1] = new_relation.take(rows[:, 1])
                links.append(rows)
            text.append(part.text)
            release(part.text, part.tokens, part.starts, part.lengths, part.link_starts, part.links)
        link_starts.append(np.array([links.length]))
    return Corpus.load(folder)
