"""Tiny models, and a local stand-in for Hugging Face that serves them to the real client."""

import hashlib
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from safetensors.numpy import save

from thesaurus_gui.engine.neural import files, installing
from thesaurus_gui.engine.neural.hub import CHUNK

WIDTH = 64


def tiny_weights():
    """A RoBERTa with no layers."""
    square = [
        f"roberta.embeddings.{name}_embeddings" for name in ("word", "position", "token_type")
    ]
    shapes = {f"{name}.weight": (WIDTH, WIDTH) for name in (*square, "lm_head.dense")}
    for name in ("roberta.embeddings.LayerNorm", "lm_head.layer_norm"):
        shapes |= {f"{name}.weight": WIDTH, f"{name}.bias": WIDTH}
    shapes |= {"lm_head.dense.bias": WIDTH, "lm_head.bias": WIDTH}
    return save({name: np.ones(shape, np.float32) for name, shape in shapes.items()})


ORIGINALS = {file.name: file.name.encode() * (CHUNK // 3) for file in files.FILES}
ORIGINALS["masked.onnx"] = tiny_weights()


@pytest.fixture
def tiny_files(no_models, monkeypatch):
    tiny = [
        file._replace(size=len(content), sha256=hashlib.sha256(content).hexdigest())
        for file, content in zip(files.FILES, ORIGINALS.values(), strict=True)
    ]
    for module in (files, installing):
        monkeypatch.setattr(module, "FILES", tiny)
    return tiny


class Hub(ThreadingHTTPServer):
    def __init__(self, served):
        super().__init__(("127.0.0.1", 0), Answer)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files = {"/{}/resolve/{}/{}".format(*f.repository, f.original): f for f in served}
        self.faults, self.sent, self.requests = {}, [], []  # The first two go by a file's name.
        self.is_stalled, self.is_over = threading.Event(), threading.Event()


class Answer(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        self.send_error(407)

    def do_HEAD(self):
        self.server.requests.append(self.headers)
        file = self.server.files[self.path]
        fault = self.server.faults.get(file.name)
        self.send_response(503 if fault == "down" else 200)
        if fault != "log-in page":
            self.send_header("X-Repo-Commit", file.repository.revision)
        self.send_header("ETag", file.sha256)
        self.send_header("Content-Length", file.size)
        self.end_headers()
        return file.name, fault

    def do_GET(self):
        name, fault = self.do_HEAD()
        self.server.sent.append(name)
        whole = ORIGINALS[name]
        spoilt = {"damaged": whole[:-1] + b"!", "cut": whole[:-9], "stalled": whole[:-9]}
        self.wfile.write(spoilt.get(fault, whole))
        if fault == "stalled":
            self.server.is_stalled.set()
            self.server.is_over.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tiny_files, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name in ("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE", "HF_HUB_DISABLE_XET"):
        monkeypatch.delenv(name, raising=False)
    with Hub(tiny_files) as server:
        server.handle_error = lambda *_: None  # A client that gives up breaks the pipe.
        monkeypatch.setenv("HF_ENDPOINT", server.address)
        (thread := threading.Thread(target=server.serve_forever, args=[0.01])).start()
        yield server
        server.is_over.set()
        server.shutdown()
        thread.join()
