"""Rewrites an older thesaurus in the current format, from its own arrays."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..base.errors import ThesaurusError
from ..base.paths import PathLike, as_path, is_writable
from ..base.progress import Progress, part_of, silent
from ..building.driver import replacing
from ..building.files_read import FilesRead
from ..model.general import is_general_english
from ..model.model import Model
from ..store import joining
from ..store.damage import damaged, reading_generation
from ..store.manifest import FORMAT_VERSION, Manifest
from ..store.places import write_units
from .verifying import verify

STAGE = "Upgrading"


def upgrade(path: PathLike, progress: Progress = silent) -> bool:
    """Rewrites an older thesaurus in today's format. Returns False if it has that already.

    It needs no source file. It takes effect in one last step: if it raises or is killed before
    that, the thesaurus is unchanged. Earlier versions of the program cannot open the result.
    """
    if is_general_english(as_path(path)):
        return False
    folder = as_path(path).absolute()
    if (manifest := Manifest.read(folder)).format_version == FORMAT_VERSION:
        return False
    if not is_writable(folder):
        raise ThesaurusError(
            f"{folder} is read-only, so it cannot be upgraded. It opens as it is, and a copy of "
            "it can be upgraded."
        )
    # Check first, or damaged data would get valid checksums.
    for damage in verify(folder, part_of(progress, 0, 0.4)).damaged:
        if damage.file.startswith(manifest.generation):
            raise damaged(folder, f"{damage.file}: {damage.problem}")
    with replacing(folder, manifest) as (generation, switch):
        with reading_generation(folder):
            old = Model(folder, manifest)
            files = FilesRead(old)
        files.save(generation)
        _copy(old, generation, part_of(progress, 0.4, 1))
        del old  # Windows deletes no file that is open.
        switch(replace(manifest, generation=generation.name, format_version=FORMAT_VERSION))
    return True


def _copy(old: Model, generation: Path, progress: Progress) -> None:
    view, corpus, words = old.corpus, generation / "corpus", generation / "lexicon"
    parts, tokens, units = [view.stored], view.token_types, view.token_units
    progress(STAGE, 0)
    joining.write_text(parts, corpus)
    progress(STAGE, 0.3)
    joining.write_links(parts, corpus, {})
    progress(STAGE, 0.5)
    joining.write_tokens((piece for _, piece in tokens.pieces()), view.types, corpus)
    progress(STAGE, 0.65)
    # Any unit of a type will do as its usual one, since the tokens that differ are listed.
    usual = np.zeros(len(view.types), np.int32)
    for start, types in tokens.pieces():
        usual[types] = units.read(start, start + len(types))
    pieces = ((types, units.read(at, at + len(types))) for at, types in tokens.pieces())
    write_units(pieces, usual, words)
    progress(STAGE, 0.85)
    view.lexicon.save(words)
    view.places.write(
        words,
        position_starts=view.places.position_starts,
        positions=view.places.positions,
        document_starts=view.document_starts,
        document_sizes=view.document_sizes().ravel(),
    )
    if old.given:
        old.given.save(generation / "counts")
    progress("Saving", 1)
