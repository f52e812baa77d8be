"""Reads a generation of format 1 in place, and supplies what that format did not store.

Its arrays are numpy's plain files, and its text is stored whole. It has no checksums, no sizes of
documents, no tags of annotated files, and no record of which parts of a source were skipped.
"""

import json
import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

from .corpus import StoredCorpus
from .generation import GenerationReader
from .lexicon import INSIDE_TERM, Lexicon
from .npy_files import NPY_SUFFIX
from .own_tags import NO_OWN_TAGS
from .places import Places, survey_documents
from .stored import expect
from .view import CorpusView

_ARRAYS = {
    "corpus": "tokens link_starts links text starts lengths types relations documents",
    "lexicon": "names counts pos spellings is_name forms form_units form_counts "
    "units position_starts positions document_starts",
}
_FILES, _FREQUENT = "files.json", "lexicon/frequent.json"


class _UnsizedPlaces(Places):
    @property
    def document_sizes(self) -> np.ndarray:
        """Counted on demand, since that takes a pass over all tokens."""
        starts, sizes = survey_documents(units for _, units in self.units.pieces())
        if not np.array_equal(starts, self.document_starts):
            raise ValueError("the documents are out of order")
        return sizes


class Format1Reader(GenerationReader):
    suffix, has_checksums = NPY_SUFFIX, False

    def view(self) -> CorpusView:
        corpus, words = self.corpus(), self.path / "lexicon"
        lexicon = Lexicon.load(words, NPY_SUFFIX, frequent=self._json(_FREQUENT))
        lexicon.check()
        units = len(lexicon.unread("counts"))
        places = _UnsizedPlaces.load(words, NPY_SUFFIX, document_sizes=None)
        expect(places.units, np.int32, corpus.tokens.shape, (INSIDE_TERM, units))
        places.check(len(corpus.tokens), units)
        return CorpusView(self.path.parent, corpus, places, lexicon)

    def corpus(self) -> StoredCorpus:
        return StoredCorpus.open_shard(self.path / "corpus", own_tags=NO_OWN_TAGS)

    def files_read(self) -> dict[str, Any]:
        return dict(self._json(_FILES))

    def parts_skipped(self, corpus: CorpusView, skipped: set[str]) -> dict[str, Any]:
        """Inferred from names: a skipped file counts unless a document has a file of its name."""
        if not skipped:
            return {}
        names = map(corpus.document_name, range(len(corpus.selected)))
        # A document is named "FILE" or "FILE: TITLE", and a file's own name may hold a colon too.
        files = {name[: end.start()] for name in names for end in re.finditer(": |$", name)}
        read = {subpath for name in files for subpath in _subpaths(name)}
        by_file: dict[str, list[tuple[str, str, tuple[()]]]] = {}
        for name in sorted(skipped):
            # In "texts/a.zip/b.csv", any of the three parts may be the file on disk.
            parts = name.split("/")
            for number, filename in enumerate(parts):
                if (subpath := "/".join(parts[number:])) not in read:
                    by_file.setdefault(filename, []).append((subpath[len(filename) :], name, ()))
        return {path: by_file.get(Path(path).name, []) for path in self.files_read()}

    def expected_files(self) -> set[Path]:
        arrays = (
            f"{folder}/{name}{NPY_SUFFIX}" for folder in _ARRAYS for name in _ARRAYS[folder].split()
        )
        return {self.path / name for name in (*arrays, _FILES, _FREQUENT)}

    def _json(self, name: str) -> Any:
        return json.loads((self.path / name).read_bytes())


def _subpaths(name: str) -> Iterator[str]:
    """Every run of adjacent parts of a name: "a/b" gives "a", "a/b" and "b"."""
    parts = name.split("/")
    return ("/".join(parts[start:end]) for start, end in combinations(range(len(parts) + 1), 2))
