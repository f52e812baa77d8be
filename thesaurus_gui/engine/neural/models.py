"""Where the models are, and the one loaded copy of them."""

import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..base.errors import Message, Remedy, ThesaurusError
from ..base.paths import as_path
from ..base.resources import USER_FOLDERS, resource
from .encoder import Encoder
from .files import FILES, lacking
from .masked import MaskedModel

_LOADING = threading.Lock()


class LoadedModels(NamedTuple):
    masked: MaskedModel
    encoder: Encoder


def _has_files(folder: Path) -> bool:
    return all(os.path.isfile(folder / file.name) for file in FILES)  # noqa: PTH113 (never raises)


def own_folder() -> Path:
    """Where the models are installed to."""
    named = os.environ.get("THESAURUS_MODELS")
    return as_path(named).absolute() if named else USER_FOLDERS.user_data_path / "models"


def models_folder() -> Path:
    """The user's own copy comes before the bundle's, so that it can stand in for a damaged one."""
    if os.environ.get("THESAURUS_MODELS") or _has_files(own_folder()):
        return own_folder()
    return bundled if _has_files(bundled := resource("models")) else own_folder()


def has_models() -> bool:
    """Whether the files of the sentence models are there. They are checked when they are loaded."""
    return _has_files(models_folder())


@lru_cache(1)
def _load(folder: Path) -> LoadedModels:
    # ONNX Runtime would take damaged weights, and give wrong answers.
    if names := ", ".join(file.name for file in lacking(folder)):
        problem = f"The sentence models in {folder} are damaged or out of date: {names}."
        raise ThesaurusError(Message(problem, Remedy("To mend them", "download")))
    return LoadedModels(MaskedModel(folder), Encoder(folder))


def sentence_models() -> LoadedModels | None:
    """Loads them at the first call. None if they are not installed."""
    with _LOADING:
        return _load(models_folder()) if has_models() else None
