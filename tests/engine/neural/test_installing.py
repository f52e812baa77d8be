# ruff: noqa: F811 (the fixtures are imported)

import errno
import multiprocessing
import shutil
import socket

import pytest

from tests.engine.neural.hub import ORIGINALS, hub, tiny_files  # noqa: F401
from thesaurus_gui import Cancelled, ModelsStatus, ThesaurusError, has_models, models
from thesaurus_gui.engine.neural import files, installing
from thesaurus_gui.engine.neural import models as loading

INSTALLED = {*ORIGINALS, files.RECEIPT}


def names_in(folder):
    return {path.name for path in folder.iterdir()} - {installing.LOCK}


def damage(path):
    path.write_bytes(path.read_bytes()[:-1] + b"!")


def test_a_download_leaves_only_the_models(hub, no_models, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    monkeypatch.setenv("HF_TOKEN", "hf_invented")
    monkeypatch.setenv("AI_AGENT", "invented")  # The client's telemetry would pass this on.
    (no_models / "model.safetensors").write_text("the user's own")
    (no_models / installing.SCRATCH / "encoder").mkdir(parents=True)  # As after a power cut.
    assert models() == ModelsStatus(False, str(no_models))
    assert not has_models() and not hub.requests

    fractions = []
    status = models(download=True, progress=lambda _, fraction: fractions.append(fraction))
    assert status == models() == models(download=True) == ModelsStatus(True, str(no_models))
    assert has_models() and hub.sent == [*ORIGINALS]
    assert fractions[0] == 0 and 0.9 < fractions[-1] <= 1
    assert names_in(no_models) == {*INSTALLED, "model.safetensors"}
    assert not any("invented" in str(headers) for headers in hub.requests)
    assert not any("agent/" in headers["User-Agent"] for headers in hub.requests)
    assert not names_in(tmp_path)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("damaged", "arrived damaged"),
        ("cut", "connection broke off"),
        ("down", "error 503"),
        ("log-in page", "may want you to log in"),
    ],
)
def test_a_retry_fetches_only_the_rest(hub, no_models, capfd, fault, message):
    hub.faults["encoder.onnx"] = fault
    with pytest.raises(ThesaurusError, match=message):
        models(download=True)
    assert names_in(no_models) == {"encoder-tokenizer.json"}
    assert capfd.readouterr() == ("", "")
    hub.faults.clear()
    assert models(download=True).installed
    assert hub.sent.count("encoder-tokenizer.json") == 1


def test_no_network(hub, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(ThesaurusError, match="Check the internet connection"):
            models(download=True)


def test_a_proxy_that_refuses(hub, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", hub.address.replace("http", "https"))
    monkeypatch.setenv("HTTPS_PROXY", hub.address)
    with pytest.raises(ThesaurusError, match=r"proxy refused.*407"):
        models(download=True)


def test_a_stalled_download_keeps_out_a_second_and_can_be_cancelled(hub, no_models):
    def progress(stage, fraction):
        if hub.is_stalled.is_set():
            with pytest.raises(ThesaurusError, match="Another program is installing"):
                models(download=True)
            raise Cancelled

    hub.faults["encoder-tokenizer.json"] = "stalled"
    before = multiprocessing.active_children()
    with pytest.raises(Cancelled):
        models(download=True, progress=progress)
    assert not names_in(no_models)
    assert {*multiprocessing.active_children()} <= {*before}
    hub.faults.clear()
    assert models(download=True).installed


def test_a_full_disk(hub, no_models, monkeypatch):
    def fail(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(installing, "flush_to_disk", fail)
    with pytest.raises(ThesaurusError, match=r"No space left on device\. Free \d+ MB"):
        models(download=True)
    assert not names_in(no_models)


def test_a_folder_that_cannot_be_made(hub, no_models, monkeypatch):
    (no_models / "file").touch()
    monkeypatch.setenv("THESAURUS_MODELS", str(no_models / "file" / "models"))
    with pytest.raises(ThesaurusError, match="Could not install the sentence models in"):
        models(download=True)


def test_a_file_of_the_users_with_one_of_our_names_is_left_alone(hub, no_models):
    (no_models / "encoder.onnx").write_text("the user's own")
    with pytest.raises(ThesaurusError, match="left alone"):
        models(download=True)
    assert (no_models / "encoder.onnx").read_text() == "the user's own"


def test_later_damage_and_an_older_graph_are_refused_and_mended(hub, no_models, monkeypatch):
    models(download=True)
    for name in ("masked-tokenizer.json", "masked.onnx"):
        damage(no_models / name)
        hub.sent.clear()
        assert not models().installed
        with pytest.raises(ThesaurusError, match=f"damaged or out of date: {name}"):
            loading.sentence_models()
        assert models(download=True).installed and hub.sent == [name]
    monkeypatch.setattr(files, "GRAPH_SHA256", "that of a later version")
    assert not models().installed
    assert models(download=True).installed


def test_from_the_originals_and_then_from_that_copy(hub, tiny_files, monkeypatch, tmp_path):
    clones, first, second = (tmp_path / name for name in ("clones", "first", "second"))
    for file in tiny_files:
        (path := clones / file.repository.name / file.original).parent.mkdir(0o777, True, True)
        path.write_bytes(ORIGINALS[file.name])
    path.write_text("version https://git-lfs.github.com/spec/v1")
    monkeypatch.setenv("THESAURUS_MODELS", str(first))
    with pytest.raises(ThesaurusError, match=r"version:\n  masked.onnx, or model.safetensors.*\nC"):
        models(source=clones)
    path.write_bytes(ORIGINALS["masked.onnx"])
    assert models(source=clones).installed and path.exists()

    monkeypatch.setenv("THESAURUS_MODELS", str(second))
    damage(shutil.copytree(first, tmp_path / "spoilt") / "masked.onnx")
    with pytest.raises(ThesaurusError, match=r"masked\.onnx"):
        models(source=tmp_path / "spoilt")
    assert not has_models()
    assert models(source=str(first)).installed and names_in(second) == INSTALLED
    assert not hub.requests


def test_the_users_own_copy_stands_in_for_a_damaged_bundle(hub, no_models, monkeypatch, tmp_path):
    models(download=True)
    monkeypatch.delenv("THESAURUS_MODELS")
    monkeypatch.setattr(loading, "resource", lambda _: no_models)
    for module in (loading, installing):
        monkeypatch.setattr(module, "own_folder", lambda: tmp_path)
    assert models(download=True) == ModelsStatus(True, str(no_models))
    damage(no_models / "encoder.onnx")
    assert models(download=True) == ModelsStatus(True, str(tmp_path))


def test_the_pinned_hash_is_that_of_the_graph_that_is_written(sentence_models):
    """If masked_graph.py has changed, so must GRAPH_SHA256. Only a fresh download shows that."""
    assert files.sha256(loading.models_folder() / "masked.onnx") == files.GRAPH_SHA256
