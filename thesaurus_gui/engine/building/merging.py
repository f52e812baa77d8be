"""The steps of a build that merge its shards into one corpus.

Like those in `tasks`, each step gives the same result if a cluster runs it a second time.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import numpy as np

from ..base.arrays import Strings
from ..base.errors import ThesaurusError
from ..settings.building import Settings
from ..store import joining
from ..store.corpus import StoredCorpus
from ..store.damage import reading_generation
from ..store.generation import GenerationReader
from ..store.own_tags import split_own_tags
from ..store.stored import Stored
from ..words.indexing import write_lexicon
from ..words.phrasal_verbs import stored_particle_links
from ..words.terms import unit_counts
from ..words.vocabulary import Vocabulary, interleaved, unit_names
from . import prepositions
from .warnings import lack_of_spaces, warnings_about


@dataclass(frozen=True)
class Shards:
    """The parts of a corpus: that of an `earlier` generation, if any, and then the new shards."""

    thesaurus: Path
    folders: list[Path]
    earlier: GenerationReader | None = None

    def __iter__(self) -> Iterator[StoredCorpus]:
        openers: list[Callable[[], StoredCorpus]] = [self.earlier.corpus] if self.earlier else []
        openers += [partial(StoredCorpus.open_shard, folder) for folder in self.folders]
        for open_part in openers:
            with reading_generation(self.thesaurus):
                part = open_part()
            yield part


@dataclass(frozen=True, eq=False)
class Types(Stored):
    """The word types of all shards together. A type is a form with its tag and lemma."""

    strings: Strings
    own_tags: Strings
    counts: np.ndarray
    numbers: np.ndarray  # For each shard in turn, where each of its types stands in `strings`.
    sizes: list[int]  # How many types each shard has.

    def tokens_of(self, shards: Shards) -> Iterator[np.ndarray]:
        return joining.joined_tokens(shards, np.split(self.numbers, np.cumsum(self.sizes))[:-1])


def write_links(shards: Shards, generation: Path) -> list[str]:
    """Returns the warnings."""
    pooled = prepositions.pooled(shards)
    joining.write_links(shards, generation / "corpus", pooled)
    return [prepositions.warning()] if pooled else []


def gather_types(shards: Shards, folder: Path) -> int:
    """Writes `Types` to the folder, and returns how many there are."""
    types, renumberings = joining.merge_types(shards)
    counts = np.zeros(len(types), np.int64)
    for part, renumbering in zip(shards, renumberings, strict=True):
        own = sum(unit_counts(tokens, len(renumbering)) for _, tokens in part.tokens.pieces())
        # A shard has a type twice if it is written both with and without a ligature.
        np.add.at(counts, renumbering, own)
    sizes = [*map(len, renumberings)]
    Types(*split_own_tags(types), counts, np.concatenate(renumberings), sizes).save(folder)
    return len(types)


def name_types(folder: Path, settings: Settings, shares: int, share: int) -> Strings:
    """The unit, such as "price/n", of each type in one share.

    A share takes every nth type, not a block: later types are rarer and slower to look up, so
    blocks would give the workers unequal work.
    """
    types = Types.load(folder)
    return unit_names(types.strings, types.counts, settings, slice(share, None, shares)).stored()


def write_tokens(shards: Shards, folder: Path, generation: Path) -> None:
    types = Types.load(folder)
    joining.write_tokens(types.tokens_of(shards), types.strings, generation / "corpus")
    if len(types.own_tags):
        StoredCorpus.write(generation / "corpus", own_tags=types.own_tags)


def write_words(
    shards: Shards,
    folder: Path,
    shares: list[Strings],
    settings: Settings,
    memory: int,
    generation: Path,
) -> dict[str, Any]:
    """Writes the generation's lexicon, and returns the figures for the manifest."""
    types = Types.load(folder)
    vocabulary = Vocabulary(types.strings, types.counts, interleaved(shares), settings)
    particles = stored_particle_links(shards if settings.joins_phrasal_verbs else ())
    scratch, target = Path(mkdtemp(dir=folder)), generation / "lexicon"
    try:
        figures = write_lexicon(
            types.tokens_of(shards), particles, vocabulary, settings, memory, scratch, target
        )
    except ThesaurusError:
        if causes := lack_of_spaces(vocabulary):  # Whole phrases seldom reach the minimum count.
            raise ThesaurusError(causes[0]) from None
        raise
    return figures | {"warnings": warnings_about(vocabulary, settings)}
