"""The models' files: where each comes from, and whether a copy of it is whole."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from . import encoder, masked


class Repository(NamedTuple):
    """A model on Hugging Face."""

    name: str
    revision: str


class ModelFile(NamedTuple):
    name: str  # Once it is installed.
    repository: Repository
    original: str  # Its path in the repository. The size and the hash are the original's too.
    size: int
    sha256: str


ROBERTA = Repository("distilbert/distilroberta-base", "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b")
MINILM = Repository("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
FILES = (
    ModelFile(
        encoder.TOKENIZER,
        MINILM,
        "tokenizer.json",
        711_661,
        "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    ),
    ModelFile(
        encoder.GRAPH,
        MINILM,
        "onnx/model_quantized.onnx",
        22_972_370,
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    ),
    ModelFile(
        masked.TOKENIZER,
        ROBERTA,
        "tokenizer.json",
        1_355_863,
        "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e",
    ),
    ModelFile(
        masked.GRAPH,
        ROBERTA,
        "model.safetensors",
        331_055_963,
        "2b11ca9cf3d2cbb44cc1a93ad96aedc2894231ae6e33e2d2268c3d7b1ff97663",
    ),
)
MODELS_DOWNLOAD_MB = round(sum(file.size for file in FILES) / 1e6)

# The hash of what masked_graph.py writes. Change both together, so that an older graph is refused.
GRAPH_SHA256 = "3b514122bfedaa14054a99f20c26035dec09db980ccf32f4a3481c463b2ec470"
# Another version of onnx may write the same graph in other bytes, so their hash is noted here.
RECEIPT = "masked-receipt.txt"


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def receipt_for(graph_sha256: str) -> bytes:
    return f"{GRAPH_SHA256} {graph_sha256}".encode()


def is_whole(file: ModelFile, folder: Path) -> bool:
    """Whether the folder has the file as this version installs it."""
    with suppress(OSError):
        found = sha256(folder / file.name)
        if file.name != masked.GRAPH:
            return found == file.sha256
        return found == GRAPH_SHA256 or (folder / RECEIPT).read_bytes() == receipt_for(found)
    return False


def lacking(folder: Path) -> list[ModelFile]:
    """The files that are missing, damaged or out of date."""
    return [file for file in FILES if not is_whole(file, folder)]
