"""Joins shards into one stored corpus. The corpus of an earlier build is a shard too.

The parts are opened one at a time and read a piece at a time, as there may be hundreds of them and
one may be larger than memory. `parts` is iterated more than once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count, pairwise
from pathlib import Path

import numpy as np

from ..base.arrays import Strings, offset_type
from ..base.errors import ThesaurusError
from ..base.numbering import Numbering
from ..base.spans import Spans
from .corpus import MOST_RELATIONS, StoredCorpus, as_pairs
from .own_tags import with_own_tags
from .spelling import leave_out

_PIECE = 2**20
_TYPE_BYTES = 2**26  # How many bytes of the parts' types are merged at once.


def _pieces(part: StoredCorpus, is_last: bool) -> Iterator[tuple[int, int]]:
    """A part ends with a marker, and the next begins with one. One of the two is enough."""
    size = len(part.tokens) - (not is_last)
    return ((start, min(start + _PIECE, size)) for start in range(0, size, _PIECE))


def _marking_last(parts: Iterable[StoredCorpus]) -> Iterator[tuple[StoredCorpus, bool]]:
    return ((part, after is None) for part, after in pairwise(chain(parts, [None])) if part)


def merge_types(parts: Iterable[StoredCorpus]) -> tuple[Strings, list[np.ndarray]]:
    """The distinct types of all parts in order of first use, and a renumbering for each part.

    A renumbering gives the new number of each of that part's own types. The types are as
    `with_own_tags` gives them.
    """
    types = Strings.of(())
    renumberings: list[np.ndarray] = []
    waiting: list[Strings] = []
    for part, is_last in _marking_last(parts):
        waiting.append(with_own_tags(part.types, part.own_tags))
        if is_last or sum(len(each.data) for each in waiting) > _TYPE_BYTES:
            lists, waiting = [types, *waiting], []
            numbering = Numbering(Spans.of_stored(*lists))
            numbers, types = numbering.numbers, numbering.distinct.stored()
            renumberings += np.split(numbers, np.cumsum([*map(len, lists)]))[1:-1]
    return types, renumberings


def joined_tokens(
    parts: Iterable[StoredCorpus], renumberings: Iterable[np.ndarray]
) -> Iterator[np.ndarray]:
    """The types of all tokens, in pieces."""
    for (part, is_last), new_types in zip(_marking_last(parts), renumberings, strict=True):
        for start, end in _pieces(part, is_last):
            yield new_types.take(part.tokens.read(start, end))


def write_tokens(tokens: Iterable[np.ndarray], types: Strings, folder: Path) -> None:
    StoredCorpus.write(folder, types=types)
    with StoredCorpus.writer(folder, "tokens", np.int32) as file:
        for piece in tokens:
            file.append(piece)


def write_links(parts: Iterable[StoredCorpus], folder: Path, renamed: Mapping[str, str]) -> None:
    """`renamed` has new names for some of the parts' relations."""
    relations: dict[str, int] = defaultdict(count().__next__)
    offset = offset_type(sum(len(part.links) for part in parts))
    with (
        StoredCorpus.writer(folder, "link_starts", offset) as link_starts,
        StoredCorpus.writer(folder, "links", np.int32) as links,
    ):
        for part, is_last in _marking_last(parts):
            names = (renamed.get(name, name) for name in part.relations.tolist())
            new_relations = np.array([relations[name] for name in names] or [0])
            if len(relations) > MOST_RELATIONS:
                raise ThesaurusError(
                    f"The corpus has more than {MOST_RELATIONS:,} kinds of relation."
                )
            for start, end in _pieces(part, is_last):
                link_starts.append(part.link_starts.read(start, end) + offset(links.length))
            for _, piece in part.links.pieces():
                kinds = as_pairs(piece)[:, 1]
                kinds[:] = new_relations.astype(np.int16).take(kinds, mode="clip")
                links.append(piece)
        link_starts.append(np.array([links.length]))
    StoredCorpus.write(folder, relations=Strings.of(relations))


def write_text(parts: Iterable[StoredCorpus], folder: Path) -> None:
    """Writes the documents' names, and what is needed to spell their text out again."""
    documents: list[str] = []
    offset = offset_type(sum(len(part.text) for part in parts))
    with (
        StoredCorpus.writer(folder, "spacing", np.uint8) as spacing,
        StoredCorpus.writer(folder, "text", np.uint8) as text,
        StoredCorpus.writer(folder, "starts", offset) as starts,
        StoredCorpus.writer(folder, "lengths", np.uint16) as lengths,
    ):
        for part, is_last in _marking_last(parts):
            documents += part.documents.tolist()
            for start, end in _pieces(part, is_last):
                codes, kept, offsets, sizes = _without_forms(part, start, end)
                spacing.append(codes)
                starts.append(offsets + text.length)
                lengths.append(sizes)
                text.append(kept)
    StoredCorpus.write(folder, documents=Strings.of(documents))


def _without_forms(part: StoredCorpus, start: int, end: int) -> tuple[np.ndarray, ...]:
    """The spacing, text, starts and lengths of some tokens. The starts count from that text."""
    low = int(part.starts[start]) if start else 0
    high = int(part.starts[end]) if end < len(part.tokens) - 1 else len(part.text)
    text = part.text.read(low, max(low, high))
    starts = part.starts.read(start, end).astype(np.int64) - low
    spacing, lengths = part.spacing.read(start, end), part.lengths.read(start, end)
    # Annotated files may list their tokens out of order. Their text is then kept whole.
    if starts[0] >= 0 and starts[-1] <= len(text) and (starts[1:] >= starts[:-1]).all():
        types = part.types.data, part.types.lines()[1]
        text = text[
            : leave_out(part.tokens.read(start, end), spacing, text, starts, lengths, *types)
        ]
    return spacing, text, starts, lengths
