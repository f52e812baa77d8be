"""Where the models are, and the one loaded copy of them."""

import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..base.resources import USER_FOLDERS
from . import encoder, masked
from .encoder import Encoder
from .masked import MaskedModel

FILES = masked.GRAPH, masked.TOKENIZER, encoder.GRAPH, encoder.TOKENIZER
_LOADING = threading.Lock()


class SentenceModels(NamedTuple):
    masked: MaskedModel
    encoder: Encoder


def models_folder() -> Path:
    named = os.environ.get("THESAURUS_MODELS")
    return Path(named).absolute() if named else USER_FOLDERS.user_data_path / "models"


def has_models() -> bool:
    return all((models_folder() / name).is_file() for name in FILES)


@lru_cache(1)
def _load(folder: Path) -> SentenceModels:
    return SentenceModels(MaskedModel(folder), Encoder(folder))


def sentence_models() -> SentenceModels | None:
    """Loads them at the first call. None if they are not installed."""
    with _LOADING:
        return _load(models_folder()) if has_models() else None
