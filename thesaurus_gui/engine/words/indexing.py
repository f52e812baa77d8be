"""Sorts the vocabulary into a lexicon, and indexes where each word occurs."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

from ..base.arrays import cut_runs, offset_type, release, starts_of
from ..base.errors import Message, Remedy, ThesaurusError
from ..base.kernels import kernel
from ..base.spans import Spans
from ..base.threads import thread_map
from ..settings.building import Settings
from ..store.block_files import BlockWriter
from ..store.lexicon import DOCUMENT, FUNCTION, MOST_FREQUENT_UNITS, POS_CODES, Lexicon
from ..store.places import Places, survey_documents, write_units
from .duplicates import drop_duplicates
from .phrasal_verbs import SPLIT_PARTICLE, Particles, join_phrasal_verbs
from .spellings import inflected_forms, usual_spellings
from .terms import TermJoiner, unit_counts
from .vocabulary import Vocabulary, lemmas_of, pos_letters

_PIECE = 2**22


def write_lexicon(
    types: Iterable[np.ndarray],
    particles: Particles,
    vocabulary: Vocabulary,
    settings: Settings,
    memory: int,
    scratch: Path,
    folder: Path,
) -> dict[str, int]:
    """Takes the tokens' types in pieces, and writes the `Lexicon` and `Places` into the folder.

    Returns the counts that the manifest records.
    """
    tokens, units = _laid_out(types, vocabulary.type_units, scratch)
    if settings.drop_duplicates:
        drop_duplicates(units, tokens, vocabulary.form_numbers())
    document_starts, document_sizes = survey_documents(piece for _, piece in _pieces(units))
    token_count, sentences = document_sizes.reshape(-1, 2).sum(axis=0).tolist()
    min_count = settings.minimum_count(token_count)
    joiner = TermJoiner(units, tokens, vocabulary)
    if settings.terms:
        joiner.join_listed(settings.terms, settings.written_in)
    if settings.joins_phrasal_verbs:
        join_phrasal_verbs(units, tokens, particles, vocabulary)
    if settings.phrases:
        joiner.join_found(min_count)

    names = vocabulary.numbers.names()
    counts = np.zeros(len(names), np.int64)
    for _, piece in _pieces(units):
        counts += unit_counts(piece, len(names))
    if SPLIT_PARTICLE in vocabulary.numbers:
        counts[vocabulary.numbers[SPLIT_PARTICLE]] = 0  # Only frequent units are contexts.
    order, pos, headwords, frequent = sort_units(names, counts, min_count)
    new_units = np.empty(len(order), np.int32)
    new_units[order] = np.arange(len(order))
    position_starts = starts_of(np.where(pos == POS_CODES.index(FUNCTION), 0, counts[order]))
    _write_places(tokens, units, vocabulary.type_units, new_units, position_starts, memory, folder)
    Places.write(folder, document_starts=document_starts, document_sizes=document_sizes)
    Lexicon.write(
        folder,
        names=names.take(order).stored(),
        counts=counts[order],
        pos=pos,
        frequent=frequent,
        **usual_spellings(vocabulary, names, order[:headwords]),
        **inflected_forms(vocabulary, names, new_units),
    )
    sizes = {"documents": len(document_starts) - 1, "sentences": sentences, "tokens": token_count}
    return sizes | {"words": headwords, "min_count": min_count}


def _laid_out(
    types: Iterable[np.ndarray], type_units: np.ndarray, scratch: Path
) -> tuple[np.ndarray, np.ndarray]:
    """The type and the unit of every token. They are mapped, as they may not fit in memory."""
    paths = scratch / "tokens", scratch / "units"
    with paths[0].open("wb") as type_file, paths[1].open("wb") as unit_file:
        for piece in types:
            type_file.write(piece.data)
            unit_file.write(type_units.take(piece).data)
    tokens, units = (np.asarray(np.memmap(path, np.int32, "r+")) for path in paths)
    units[0] = units[-1] = DOCUMENT  # Kernels stop at these, even in a damaged corpus.
    return tokens, units


def _pieces(mapped: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    for start in range(0, len(mapped), _PIECE):
        yield start, mapped[start : start + _PIECE]
        release(mapped)


def _write_places(
    tokens: np.ndarray,
    units: np.ndarray,
    type_units: np.ndarray,
    new_units: np.ndarray,
    position_starts: np.ndarray,
    memory: int,
    folder: Path,
) -> None:
    """Gives the units their final numbers, and writes each token's unit and each unit's tokens."""
    _renumber(type_units := type_units.copy(), new_units)
    for _, piece in _pieces(units):
        _renumber(piece, new_units)
    Places.write(folder, position_starts=position_starts)

    def by_token() -> None:
        pieces = zip(_pieces(tokens), _pieces(units), strict=True)
        write_units(((types, own) for (_, types), (_, own) in pieces), type_units, folder)

    def by_unit() -> None:
        with Places.writer(folder, "positions", offset_type(len(units))) as file:
            write_positions(lambda: _pieces(units), position_starts, memory, file)

    list(thread_map(lambda write: write(), (by_token, by_unit)))


def sort_units(
    names: Spans, counts: np.ndarray, min_count: int
) -> tuple[np.ndarray, np.ndarray, int, int]:
    """Puts the units that reach the minimum count first, by part of speech and then by count.

    Returns the units in that order, their parts of speech, the number of headwords, and the number
    of units that reach the minimum count, which includes function words.
    """
    codes = np.zeros(128, np.uint8)
    codes[[*POS_CODES.encode()]] = range(len(POS_CODES))
    pos = codes[pos_letters(names)]
    is_content = pos != POS_CODES.index(FUNCTION)
    reaching = np.flatnonzero(counts >= min_count)
    lemmas = lemmas_of(names.take(reaching)).tolist()
    frequent = reaching[sorted(range(len(lemmas)), key=lemmas.__getitem__)]
    frequent = frequent[np.lexsort((-counts[frequent], pos[frequent]))]
    headwords = int(is_content[frequent].sum())
    if not counts[is_content].any():
        raise ThesaurusError("The texts hold no words other than stop words and numbers.")
    if not headwords:
        raise ThesaurusError(
            Message(
                f"No word reaches the minimum count of {min_count}; the most frequent has a "
                f"count of {counts[is_content].max()}. More text would help.",
                Remedy("To lower the minimum", "min_count"),
            )
        )
    if len(frequent) > MOST_FREQUENT_UNITS:
        raise ThesaurusError(
            Message(
                f"Over {MOST_FREQUENT_UNITS:,} words reach the minimum count.",
                Remedy("To raise it", "min_count"),
            )
        )
    order = np.concatenate([frequent, np.flatnonzero(counts < min_count)])
    return order, pos[order], headwords, len(frequent)


def write_positions(
    pieces: Callable[[], Iterable[tuple[int, np.ndarray]]],
    starts: np.ndarray,
    memory: int,
    file: BlockWriter,
) -> None:
    """Writes where each word occurs. To bound the memory, it takes a range of words at a time.

    `pieces` goes through the tokens' words, and gives each piece with the position of its start.
    """
    for first, end in cut_runs(starts, memory // file.dtype.itemsize):
        edges = starts[first : end + 1] - starts[first]
        positions = np.zeros(edges[-1], file.dtype)
        cursors = np.column_stack([edges[:-1], edges[1:]])
        for offset, words in pieces() if len(positions) else ():
            _gather(words, offset, first, cursors, positions)
        file.append(positions)


@kernel
def _gather(
    words: np.ndarray, offset: int, first: int, cursors: np.ndarray, positions: np.ndarray
) -> None:
    """A row of `cursors` has the place for a word's next position, and the end of its places."""
    for at in range(len(words)):
        word = np.uint64(words[at] - first)
        if word < len(cursors) and cursors[word, 0] < cursors[word, 1]:
            positions[np.uint64(cursors[word, 0])] = offset + at
            cursors[word, 0] += 1


@kernel
def _renumber(units: np.ndarray, new_units: np.ndarray) -> None:
    for at in range(len(units)):
        if units[at] >= 0:
            units[at] = new_units[units[at]]
