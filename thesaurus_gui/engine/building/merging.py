"""The steps of a build that merge its shards into one corpus.

Like those in `tasks`, each step gives the same result if a cluster runs it a second time.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..base.errors import ThesaurusError
from ..settings.building import Settings
from ..store.arrays import Stored, Strings, release
from ..store.corpus import Corpus, concatenate, merge_types
from ..store.folder import flush
from ..words.indexing import write_lexicon
from ..words.terms import unit_counts
from ..words.vocabulary import Vocabulary, unit_names
from .warnings import lack_of_spaces, warnings_about


@dataclass(frozen=True, eq=False)
class Types(Stored):
    """The word types of all shards together. A type is a form with its tag and lemma."""

    strings: Strings
    counts: np.ndarray
    numbers: np.ndarray  # For each shard in turn, where each of its types stands in `strings`.


def gather_types(shards: list[Path], folder: Path) -> int:
    """Writes `Types` to the folder, and returns how many there are."""
    parts = [Corpus.load(shard) for shard in shards]
    types, renumberings = merge_types(parts)
    counts = np.zeros(len(types), np.int64)
    for part, renumbering in zip(parts, renumberings, strict=True):
        # A shard has a type twice if it is written both with and without a ligature.
        np.add.at(counts, renumbering, unit_counts(part.tokens, len(renumbering)))
        release(part.tokens)
    Types(Strings.of(types), counts, np.concatenate(renumberings)).save(folder)
    return len(types)


def name_types(folder: Path, settings: Settings, shares: int, share: int) -> Strings:
    """The unit, such as "price/n", of each type in one share.

    A share takes every nth type, not a block: later types are rarer and slower to look up, so
    blocks would give the workers unequal work.
    """
    types = Types.load(folder)
    return Strings.of(unit_names(types.strings, types.counts, settings, slice(share, None, shares)))


def merge_shards(
    shards: list[Path],
    folder: Path,
    shares: list[Strings],
    settings: Settings,
    memory: int,
    generation: Path,
) -> dict[str, Any]:
    """Writes the generation's corpus and lexicon, and returns the figures for the manifest."""
    parts, types = [Corpus.load(shard) for shard in shards], Types.load(folder)
    renumberings = np.split(types.numbers, np.cumsum([len(part.types) for part in parts]))[:-1]
    target = generation / "corpus"
    # Copying and flushing release the GIL, so they overlap with the work on words.
    with ThreadPoolExecutor(1) as copier:
        written = copier.submit(concatenate, parts, types.strings, renumberings, target)
        flushed = copier.submit(flush, target)
        names = [""] * len(types.counts)
        for share, named in enumerate(shares):
            names[share :: len(shares)] = named.tolist()
        vocabulary = Vocabulary(types.strings, types.counts, names, settings)
        corpus = written.result()
        try:
            figures = write_lexicon(corpus, vocabulary, settings, memory, generation / "lexicon")
        except ThesaurusError:
            if causes := lack_of_spaces(
                vocabulary
            ):  # Whole phrases seldom reach the minimum count.
                raise ThesaurusError(causes[0]) from None
            raise
        flush(generation / "lexicon")
        flushed.result()
    warnings = warnings_about(vocabulary, settings)
    return figures | {"documents": len(corpus.documents), "warnings": warnings}
