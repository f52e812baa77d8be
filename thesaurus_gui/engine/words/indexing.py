"""Sorts the vocabulary into a lexicon, and indexes where each word occurs."""

from pathlib import Path

import numpy as np

from ..base.errors import Message, Remedy, ThesaurusError
from ..base.kernels import CORES, kernel, thread_map
from ..settings.building import Settings
from ..store.arrays import ArrayWriter, Strings, cut_runs, offset_type, release, starts_of
from ..store.corpus import Corpus
from ..store.lexicon import (
    DOCUMENT,
    FUNCTION,
    MOST_FREQUENT_UNITS,
    POS_CODES,
    SENTENCE,
    Lexicon,
)
from .duplicates import drop_duplicates
from .phrasal_verbs import SPLIT_PARTICLE, join_phrasal_verbs
from .spellings import inflected_forms, usual_spellings
from .terms import TermJoiner, unit_counts
from .vocabulary import Vocabulary

_PIECE = 2**22


def write_lexicon(
    corpus: Corpus, vocabulary: Vocabulary, settings: Settings, memory: int, folder: Path
) -> dict[str, int]:
    """Writes the lexicon's arrays into the folder. Returns the counts that the manifest records."""
    folder.mkdir(exist_ok=True)
    pieces = [slice(at, at + _PIECE) for at in range(0, len(corpus.tokens), _PIECE)]
    with ArrayWriter(folder / "units.npy", np.int32) as file:
        for piece in pieces:
            file.append(vocabulary.type_units.take(corpus.tokens[piece]))
    release(corpus.tokens)
    units = np.asarray(np.load(folder / "units.npy", mmap_mode="r+"))
    if settings.drop_duplicates:
        drop_duplicates(units, corpus.tokens, vocabulary.form_numbers())
    tokens, sentences, document_starts = _survey(units, len(corpus.documents))
    min_count = settings.minimum_count(tokens)
    joiner = TermJoiner(units, corpus.tokens, vocabulary)
    if settings.terms:
        joiner.join_listed(settings.terms, settings.written_in)
    if settings.joins_phrasal_verbs:
        join_phrasal_verbs(units, corpus, vocabulary)
    if settings.phrases:
        joiner.join_found(min_count)

    names = list(vocabulary.numbers)
    counts = unit_counts(units, len(names))
    if SPLIT_PARTICLE in vocabulary.numbers:
        counts[vocabulary.numbers[SPLIT_PARTICLE]] = 0  # Only frequent units are contexts.
    order, pos, headwords, frequent = sort_units(names, counts, min_count)
    new_units = np.empty(len(order), np.int32)
    new_units[order] = np.arange(len(order))
    list(thread_map(lambda piece: _renumber(units[piece], new_units), pieces))
    position_starts = starts_of(np.where(pos == POS_CODES.index(FUNCTION), 0, counts[order]))
    write_positions(units, position_starts, memory, folder / "positions.npy")
    Lexicon.write(
        folder,
        names=Strings.of(map(names.__getitem__, order.tolist())),
        counts=counts[order],
        pos=pos,
        frequent=frequent,
        position_starts=position_starts,
        document_starts=document_starts,
        **usual_spellings(vocabulary, names, order[:headwords]),
        **inflected_forms(vocabulary, names, new_units),
    )
    return {"sentences": sentences, "tokens": tokens, "words": headwords, "min_count": min_count}


def sort_units(
    names: list[str], counts: np.ndarray, min_count: int
) -> tuple[np.ndarray, np.ndarray, int, int]:
    """Puts the units that reach the minimum count first, by part of speech and then by count.

    Returns the units in that order, their parts of speech, the number of headwords, and the number
    of units that reach the minimum count, which includes function words.
    """
    codes = np.zeros(128, np.uint8)
    codes[[*POS_CODES.encode()]] = range(len(POS_CODES))
    pos = codes[np.frombuffer("".join([name[-1] for name in names]).encode(), np.uint8)]
    is_content = pos != POS_CODES.index(FUNCTION)
    reaching = np.flatnonzero(counts >= min_count).tolist()
    frequent = np.array(sorted(reaching, key=lambda unit: names[unit][:-2]), int)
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


def write_positions(units: np.ndarray, starts: np.ndarray, memory: int, path: Path) -> None:
    """Writes where each word occurs. To bound the memory, it takes a range of words at a time."""
    dtype = offset_type(len(units))

    def gather(words: tuple[int, int]) -> np.ndarray:
        first, end = words
        positions: np.ndarray = np.empty(starts[end] - starts[first], dtype)
        _gather(units, first, starts[first : end + 1] - starts[first], positions)
        return positions

    size = min(memory // (8 * (CORES + 1)), int(starts[-1]) * 11 // (10 * CORES))
    with ArrayWriter(path, dtype) as file:
        for positions in thread_map(gather, cut_runs(starts, size)):
            file.append(positions)


@kernel
def _gather(units: np.ndarray, first: int, starts: np.ndarray, positions: np.ndarray) -> None:
    cursors = starts[:-1].copy()
    for at in range(len(units)):
        word = units[at] - first
        if 0 <= word < len(cursors) and cursors[word] < starts[word + 1]:
            positions[cursors[word]] = at
            cursors[word] += 1


@kernel
def _renumber(units: np.ndarray, new_units: np.ndarray) -> None:
    for at in range(len(units)):
        if units[at] >= 0:
            units[at] = new_units[units[at]]


@kernel
def _survey(units: np.ndarray, documents: int) -> tuple[int, int, np.ndarray]:
    """How many tokens and sentences there are, and where the documents start."""
    document_starts = np.zeros(documents + 1, np.int64)
    tokens = sentences = found = 0
    for at in range(len(units)):
        if units[at] == DOCUMENT and found <= documents:
            document_starts[found] = at
            found += 1
        elif units[at] > SENTENCE:
            tokens += 1
            sentences += units[at - 1] < 0
    return tokens, sentences, document_starts
