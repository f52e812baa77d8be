"""Makes numba compile the kernels, by running them on a few words.

The first build on a machine does this while it reads its files, which hides most of the wait.
"""

import tempfile
from pathlib import Path

import numpy as np

from ..analysis.analyzer import analyze
from ..base.arrays import Strings
from ..base.kernels import stop_standing_in
from ..concordance.examples import find_examples
from ..contexts.types import Contexts
from ..model.model import Model
from ..reading.document import Document
from ..settings.building import Settings
from ..store import joining
from ..store.corpus import DOCUMENT_TYPE, MARKER_TYPES, Corpus
from ..store.manifest import Import, Manifest
from . import merging

_WORDS = ("cats", "chase", "mice")


def compile_analysis() -> None:
    analyze([Document("", " ".join(_WORDS))], Settings())


def compile_search(model: Model) -> None:
    """Makes the model's usual index, and compiles what counts contexts."""
    model.fitted_space().index.prepare()
    model.counter(Contexts()).count_together(model.corpus, np.zeros(0, np.int32))


def compile_queries() -> None:
    """Compiles what merging and queries use.

    The tiny corpus is written out here, so that this can run beside `compile_analysis`.
    """
    stop_standing_in()
    size = len(_WORDS) + 2
    corpus = Corpus(
        text=np.zeros(1, np.uint8),
        tokens=np.array([DOCUMENT_TYPE, *range(2, size), DOCUMENT_TYPE], np.int32),
        starts=np.zeros(size, np.int32),
        lengths=np.zeros(size, np.uint16),
        link_starts=np.zeros(size + 1, np.int32),
        links=np.zeros((0, 2), np.int16),
        types=Strings.of([*MARKER_TYPES, *(f"{word}\tNN\t{word}" for word in _WORDS)]),
        relations=Strings.of(["and-or"]),
        documents=Strings.of(['{"name": ""}']),
    )
    settings = Settings(min_count=1)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (generation := folder / "generation").mkdir()
        shards, types = merging.Shards(folder, [folder / "shard"]), folder / "types"
        corpus.save(folder / "shard")
        joining.write_text(shards, generation / "corpus")
        merging.gather_types(shards, types)
        names = [merging.name_types(types, settings, shares=1, share=0)]
        merging.write_tokens(shards, types, generation)
        merging.write_links(shards, generation)
        figures = merging.write_words(shards, types, names, settings, 2**20, generation)
        imports = [Import((), False)]
        model = Model(folder, Manifest(generation.name, settings, imports, **figures))
        space = model.default_space()
        space.compare(space.vector(0), 0, len(_WORDS))
        space.score(space.vector(0), space.vector(1))
        find_examples(model, 0, None, _WORDS[1], Contexts())[:1]
