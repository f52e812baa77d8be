"""The annotated corpus: the text as written, its tokens, and the relations between them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from ..base.arrays import Strings, read_only
from .block_arrays import BlockArray, open_array
from .block_files import SUFFIX
from .npy_files import NPY_SUFFIX
from .own_tags import NO_OWN_TAGS
from .spelling import WRITTEN_OUT
from .stored import OFFSET_TYPES, Stored, expect, expect_strings

# A marker token stands before every sentence and at the very end, so a kernel that walks along the
# tokens meets each boundary without looking it up.
SENTENCE_TYPE, DOCUMENT_TYPE = 0, 1
MARKER_TYPES = ("\t\tsentence", "\t\tdocument")
MOST_RELATIONS = 2**15 - 1
SENTENCE_REACH = 256  # tokens. Every analysed sentence is shorter.


@dataclass(frozen=True, eq=False)
class Corpus:
    """Analysed text in memory: one shard of a build, or pasted sentences."""

    text: np.ndarray  # UTF-8
    tokens: np.ndarray  # Per token, an index into `types`.
    starts: np.ndarray  # Per token, its byte offset in the text.
    lengths: np.ndarray  # Per token, its length in bytes.
    link_starts: np.ndarray  # Per token, where its rows of `links` start.
    links: np.ndarray  # Per link, the distance to the other token, and the relation.
    # Each is a form, a tag and any lemma that the input gave, joined by tabs.
    types: Strings
    relations: Strings
    documents: Strings  # For each document, a JSON object with its name and metadata.
    own_tags: Strings = NO_OWN_TAGS  # See `own_tags.py`.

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

    def save(self, folder: Path) -> None:
        """Writes it as a shard. That is soon read and deleted, so it is not compressed."""
        folder.mkdir(exist_ok=True)
        for name, value in vars(self).items():
            np.save(folder / name, value.data if isinstance(value, Strings) else value)


@dataclass(frozen=True, eq=False)
class StoredCorpus(Stored):
    """A corpus or a shard on disk. Its fields are those of `Corpus`, except as noted here.

    Outside this package and the build, it is read only through a `CorpusView`.
    """

    tokens: BlockArray
    link_starts: BlockArray
    links: BlockArray  # Each is the two 16-bit numbers of a link, side by side.
    # Most tokens are written as their types are spelt. `spacing` says which, and the three arrays
    # after it have only the others. See `spelling.py`.
    spacing: BlockArray
    text: BlockArray
    starts: BlockArray
    lengths: BlockArray
    types: Strings
    relations: Strings
    documents: Strings
    own_tags: Strings

    rising = ("starts", "link_starts")

    @classmethod
    def of(cls, corpus: Corpus) -> Self:
        links = np.ascontiguousarray(corpus.links).view(np.int32).ravel()
        fields: dict[str, Any] = vars(corpus) | {"links": links}
        fields["spacing"] = _all_written_out(len(corpus.tokens))
        for name, value in fields.items():
            if isinstance(value, np.ndarray):
                fields[name] = BlockArray.of(value)
        return cls(**fields)

    @classmethod
    def open(cls, folder: Path, type_count: int | None = None) -> Self:
        """Opens and checks a generation's corpus. Without `type_count`, the types are read."""
        has_own_tags = (folder / f"own_tags{SUFFIX}").exists()
        corpus = cls.load(folder) if has_own_tags else cls.load(folder, own_tags=NO_OWN_TAGS)
        corpus._check(len(corpus.types) if type_count is None else type_count)
        return corpus

    @classmethod
    def open_shard(cls, folder: Path, **given: Any) -> Self:
        """Opens and checks what `Corpus.save` wrote. The `given` fields are not read."""
        spacing = _all_written_out(open_array(folder / "tokens", NPY_SUFFIX).length)
        shard = cls.load(folder, NPY_SUFFIX, spacing=BlockArray.of(spacing), **given)
        shard._check(len(shard.types))
        return shard

    def _check(self, type_count: int) -> None:
        size = self.tokens.shape
        if not self.tokens.size:
            raise ValueError("the corpus is cut short")
        expect_strings(self.types, type_count)
        if self.own_tags.source.size > 1:
            expect_strings(self.own_tags, type_count)
        expect(self.tokens, np.int32, size, (0, type_count))
        expect(self.link_starts, OFFSET_TYPES, (size[0] + 1,), (0, len(self.links) + 1))
        expect(self.links, np.int32)
        expect(self.spacing, np.uint8, size, (0, WRITTEN_OUT + 1))
        expect(self.text, np.uint8)
        expect(self.starts, OFFSET_TYPES, size, (0, len(self.text) + 1))
        expect(self.lengths, np.uint16, size)


def _all_written_out(tokens: int) -> np.ndarray:
    return np.broadcast_to(np.uint8(WRITTEN_OUT), tokens)


def as_pairs(links: np.ndarray) -> np.ndarray:
    """Stored links as rows of a distance and a relation."""
    return links.view(np.int16).reshape(-1, 2)
