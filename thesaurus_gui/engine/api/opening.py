"""Opens a thesaurus, and checks where one may be built."""

from pathlib import Path

from ..base.destinations import check_outside_thesauri, protect_sources
from ..base.errors import ThesaurusError
from ..model.general import GeneralEnglish, is_general_english
from ..model.model import Model
from ..store.folder import delete_stale_generations
from ..store.manifest import Manifest
from ..store.sources import sizes_of_sources


def open_model(path: Path, memory: int, cache_cap: int | None) -> Model:
    if is_general_english(path):
        return GeneralEnglish(memory, cache_cap)
    folder = path.absolute()
    model = Model(folder, Manifest.read(folder), memory, cache_cap)
    delete_stale_generations(folder)
    sources = (Path(source) for each in model.manifest.imports for source in each.paths)
    protect_sources(folder, sources, sizes_of_sources)
    return model


def output_folder(path: Path) -> Path:
    if is_general_english(path):
        raise ThesaurusError("General English is read-only. Build into a folder of your own.")
    check_outside_thesauri(folder := path.absolute())
    return folder
