"""The text is stored without what the types already say, and must come back as it was."""

import random

import pytest

from thesaurus_gui.engine.analysis.analyzer import analyze
from thesaurus_gui.engine.reading import Document
from thesaurus_gui.engine.settings.building import Settings
from thesaurus_gui.engine.store import joining
from thesaurus_gui.engine.store.corpus import StoredCorpus
from thesaurus_gui.engine.store.view import CorpusView

WORDS = [
    "The",
    "cook",
    "can't",
    "naïve",
    "ﬁsh",
    "“soup”",
    "it’s",
    "3.5",
    "—",
    "日本",
    ".",
    "?",
    "a-b",
]
GAPS = [" "] * 8 + ["", "  ", "\t", "\n", "\n\n", "\u00a0", " \u2028"]


@pytest.mark.parametrize("seed", range(8))
def test_any_span_comes_back_as_written(tmp_path, monkeypatch, seed):
    rng = random.Random(seed)
    monkeypatch.setattr(joining, "_PIECE", rng.choice([7, 50, 10**6]))
    texts = ["".join(rng.choice(WORDS) + rng.choice(GAPS) for _ in range(60)) for _ in range(3)]
    plain = analyze([Document("", text) for text in texts], Settings(language="en"))
    parts = [StoredCorpus.of(plain)]
    joining.write_text(parts, tmp_path)
    joining.write_links(parts, tmp_path, {})
    joining.write_tokens([plain.tokens], plain.types, tmp_path)
    view = object.__new__(CorpusView)
    view.stored = StoredCorpus.open(tmp_path)
    view.types = view.stored.types

    assert len(view.stored.text) < len(plain.text)
    words = [at for at, token in enumerate(plain.tokens.tolist()) if token > 1]
    for _ in range(100):
        first, last = sorted(rng.choices(words, k=2))
        start, before = plain.starts[first], plain.starts[last]
        through = plain.text[start : before + plain.lengths[last]]
        assert view.text_through(first, last) == through.tobytes().decode()
        assert view.text_before(first, last) == plain.text[start:before].tobytes().decode()
