"""Opens a model's files. ONNX Runtime is imported here alone, and only once it is needed."""

import os
from pathlib import Path
from typing import Any

import numpy as np

MOST_THREADS = 4  # A sentence is too little work for more.


def open_graph(path: Path, threads: int = MOST_THREADS) -> Any:
    # Its official builds report to Microsoft, unless this is set before they are imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(threads, os.cpu_count() or 1)
    options.add_session_config_entry("session.force_spinning_stop", "1")  # Rest between runs.
    options.log_severity_level = 4  # Errors are raised, so none is printed.
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Tokens:
    """Turns text into a model's tokens. Text that spells a special token stays text."""

    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(path)
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self.special = {token.content: at for at, token in self._tokenizer.added_tokens.items()}

    def tokens(self, text: str) -> list[int]:
        return self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True
        ).ids

    def text(self, token: int) -> str:
        return self._tokenizer.decode([token])


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-9)
