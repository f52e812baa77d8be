"""A worker's tasks. Each leaves a file of the models in a scratch folder, ready to be installed."""

import shutil
from pathlib import Path, PurePosixPath

from . import masked
from .files import ModelFile, is_whole, sha256
from .hub import download


def _draft_from(original: Path, file: ModelFile, scratch: Path) -> None:
    if file.name == masked.GRAPH:
        from safetensors.numpy import load_file

        from .masked_graph import write_masked_graph

        write_masked_graph(load_file(original), scratch / file.name)
    else:
        shutil.copyfile(original, scratch / file.name)


def draft_from_hub(file: ModelFile, scratch: Path) -> None:
    _draft_from(download(file, scratch), file, scratch)


def draft_from_folder(file: ModelFile, scratch: Path, source: Path) -> None:
    """Looks at any depth for an installed copy, and then for the original. It may find neither."""
    for copy in source.rglob(file.name):
        if is_whole(file, copy.parent):
            shutil.copyfile(copy, scratch / file.name)
            return
    for original in filter(Path.is_file, source.rglob(PurePosixPath(file.original).name)):
        if original.stat().st_size == file.size and sha256(original) == file.sha256:
            _draft_from(original, file, scratch)
            return
