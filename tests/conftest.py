import json
import os
import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from tests.helpers import move_user_folders
from thesaurus_gui import GENERAL_ENGLISH, Thesaurus
from thesaurus_gui.cli import main
from thesaurus_gui.engine.base.resources import cache_folder
from thesaurus_gui.engine.neural import models as neural

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

if sys.platform == "win32":  # Off screen, Qt does not know where Windows keeps its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

COLLECTED_FILES = set()


def pytest_pycollect_makemodule(module_path):
    COLLECTED_FILES.add(module_path)


@pytest.fixture
def collected_files():
    """The test files that pytest found. Under xdist, each worker finds them all."""
    return COLLECTED_FILES


@pytest.fixture(scope="session", autouse=True)
def own_user_folders(tmp_path_factory):
    """Only the cache, with its compiled kernels, is shared with the user."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.platform == "win32":
            patch.setenv("THESAURUS_CACHE", str(cache_folder()))
        move_user_folders(patch, tmp_path_factory.mktemp("home"))
        yield


@pytest.fixture(scope="session")
def data():
    """The folder of corpora, treebanks and gold sets."""
    if not os.environ.get("THESAURUS_DATA"):
        pytest.skip("THESAURUS_DATA is not set")
    return Path(os.environ["THESAURUS_DATA"])


@pytest.fixture(scope="session")
def spacy_pipeline():
    """Finds the folder of a spaCy pipeline, such as "en_core_web_sm", below THESAURUS_SPACY."""

    def find(name):
        pytest.importorskip("spacy")
        if not os.environ.get("THESAURUS_SPACY"):
            pytest.skip("THESAURUS_SPACY is not set")
        for config in sorted(Path(os.environ["THESAURUS_SPACY"]).rglob("config.cfg")):
            if config.parent.name.startswith(name):
                return config.parent
        pytest.skip(f"THESAURUS_SPACY holds no {name}")

    return find


@pytest.fixture(scope="session")
def sentence_models():
    """The real models, loaded. The user's own folder is moved, so THESAURUS_MODELS names them."""
    if found := neural.sentence_models():
        return found
    if os.environ.get("CI"):
        pytest.fail("CI must test with the sentence models, and they are not installed")
    pytest.skip("THESAURUS_MODELS names no folder with the sentence models")


@pytest.fixture
def no_models(monkeypatch, tmp_path_factory):
    """An empty folder in place of that of the sentence models."""
    folder = tmp_path_factory.mktemp("models")
    monkeypatch.setenv("THESAURUS_MODELS", str(folder))
    return folder


@pytest.fixture
def build(tmp_path):
    """Builds a thesaurus from a text, or from file names and their texts."""
    numbers = count()

    def build_from(texts, **options):
        folder = tmp_path / f"texts-{next(numbers)}"
        folder.mkdir()
        for name, text in ({"text.txt": texts} if isinstance(texts, str) else texts).items():
            (folder / name).write_text(text, encoding="utf-8")
        return Thesaurus.build(
            [folder], folder.with_suffix(".thesaurus"), **{"min_count": 1} | options
        )

    return build_from


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    return Thesaurus.build([], tmp_path_factory.mktemp("sample") / "sample.thesaurus", sample=True)


@pytest.fixture(scope="session")
def general():
    return Thesaurus.open(GENERAL_ENGLISH)


@pytest.fixture(scope="session")
def reuters(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reuters") / "reuters.thesaurus"
    return Thesaurus.build([data / "corpora" / "reuters.tar.xz"], folder, min_count=10)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the `thesaurus` command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["thesaurus", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Outcome(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def from_counts(build):
    """Builds a thesaurus without text, from context words and each word's row of counts."""

    def load(contexts, **rows):
        lines = ["word\trelation\tcontext\tcount"] + [
            f"{word}\tnear\t{context}\t{count}"
            for word, row in rows.items()
            for context, count in zip(contexts, row, strict=True)
            if count
        ]
        return build({"counts.tsv": "\n".join(lines)}, format="counts")

    return load
