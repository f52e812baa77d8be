"""General English: a model that ships with the program, with pruned counts and no text."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from ..base.prepared import prepared
from ..base.progress import Progress
from ..base.resources import general_english_entries, resource
from ..base.threads import thread_map
from ..contexts.counter import ContextCounter
from ..contexts.pruned import (
    LEFT_OUT,
    SERVED_TYPES,
    STEPS,
    PrunedCounts,
    PrunedTable,
    unpacked_table,
)
from ..settings.building import Settings
from ..store.cache import SMALLEST_CAP, Cache
from ..store.lexicon import Lexicon
from ..store.manifest import Import, Manifest
from ..store.packed import Packed
from ..store.view import CorpusView
from .model import DEFAULT_MEMORY, Model
from .partners import PackedPartners, Partners

GENERAL_ENGLISH = "builtin:english"
FOLDER = resource("english/general")


def is_general_english(path: Path) -> bool:
    return str(path) == GENERAL_ENGLISH


def _part(packed: Packed, name: str) -> dict[str, Any]:
    """One that every start reads. The program's stamp vouches only for its own files."""
    read = partial(packed.read, name)
    return prepared(f"general-{name}", read) if packed.folder == FOLDER else read()


class GeneralEnglish(Model):
    """Its words are unpacked when it is opened, and each table once, into the user's cache."""

    name = "General English"
    has_text = False
    _table_type = PrunedTable
    _served_types = SERVED_TYPES

    def __init__(
        self, memory: int = DEFAULT_MEMORY, cache_cap: int | None = None, files: Path = FOLDER
    ) -> None:
        self._packed = packed = Packed(files)
        self._partners = cache(lambda: PackedPartners(_part(packed, "partners")))
        header = packed.header
        manifest = Manifest(
            f"generation-{header['digest']}",
            Settings(**header["settings"]),
            [Import(tuple(header["sources"]), sample=False)],
            **header["figures"],
        )
        super().__init__(Path(GENERAL_ENGLISH), manifest, memory, cache_cap)

    @property
    def judgements_folder(self) -> Path:
        folder = general_english_entries()
        with suppress(OSError):  # Saving a judgement will then say what is wrong.
            folder.mkdir(parents=True, exist_ok=True)
        return folder

    def stored_partners(self, word: int) -> Partners:
        return self._partners().of(word)

    def _load(self) -> tuple[CorpusView, None]:
        words, header = _part(self._packed, "words"), self._packed.header
        lexicon = Lexicon(
            names=words["names"],
            counts=words["counts"].astype(np.int64),
            pos=words["pos"].astype(np.uint8),
            frequent=header["frequent"],
            spellings=words["spellings"],
            is_name=words["is_name"].astype(bool),
            forms=words["forms"],
            form_units=words["form_units"].astype(np.int32),
            form_counts=words["form_counts"].astype(np.int64),
        )
        relations = _part(self._packed, "relations")["grammar"].tolist()
        return CorpusView.without_text(self.folder, relations, lexicon), None

    def _new_cache(self, cap: int | None) -> Cache:
        return Cache(None, self.manifest.generation, cap or SMALLEST_CAP)

    def _write_table(self, counter: ContextCounter, folder: Path, progress: Progress) -> None:
        progress("Unpacking General English", 0)
        parts = ("relations", "contexts", "cells", "counts")
        relations, *table = thread_map(self._packed.read, parts)
        progress("Unpacking General English", 0.5)
        totals = relations["totals"], relations["smoothed"] / STEPS
        PrunedCounts(
            unpacked_table(*table),
            relations=relations["names"].tolist(),
            grammar=self.corpus.relations,
            relation_totals=np.column_stack(totals),
            words=self._packed.header["rows"],
            left_out=self.lexicon.names.find_all(LEFT_OUT)[0],
        ).write(counter, folder)
