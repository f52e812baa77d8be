"""The default measure against its formula, and how it treats what few documents repeat."""

import random
from collections import Counter

import numpy as np
import pytest

from tests.helpers import PLAIN, row
from thesaurus_gui.engine.similarity import recommended
from thesaurus_gui.engine.store import view


def scattered(seed, documents):
    """Texts of uneven length, in each of which some words are far commoner than elsewhere."""
    draw, words = random.Random(seed), [f"w{letter}" for letter in "abcdefghijklmn"]
    texts = {}
    for number in range(documents):
        weights = [draw.random() ** 8 for _ in words]
        texts[f"{number:02}.txt"] = " ".join(draw.choices(words, weights, k=draw.randint(20, 300)))
    return texts


@pytest.mark.parametrize("documents", [1, 2, 9])
def test_dispersion_against_plain_counting(build, monkeypatch, documents):
    monkeypatch.setattr(view, "_PIECE", 97)
    texts = scattered(documents, documents)
    whole = build(texts, **PLAIN)
    for thesaurus, names in (
        (whole, [*texts]),
        (whole.within("file!=*03.txt"), {*texts} - {"03.txt"}),
    ):
        found, counts = (
            thesaurus._model.dispersion(),
            [Counter(texts[n].split()) for n in sorted(names)],
        )
        total = sum(each.total() for each in counts)
        for word in thesaurus.words():
            unit = thesaurus._model.lookup.headword(word)
            ranked = sorted(
                (each for each in counts if each[word.word]), key=lambda c: -c[word.word]
            )
            uses = [each[word.word] for each in ranked]
            assert found.documents[unit] == len(uses)
            assert [found.most[unit], found.next_most[unit]] == [*uses, 0][:2]
            assert found.breadth[unit] == pytest.approx(sum(uses) ** 2 / sum(n * n for n in uses))
            carrying = (
                n
                for n in (1, 2)
                if sum(uses[:n]) >= 0.8 * sum(uses)
                and sum(each.total() for each in ranked[:n]) <= 0.6 * total
            )
            assert found.rests_on[unit] == next(carrying, 0)


@pytest.mark.parametrize("smallness", [0, 0.5, 1])
def test_against_the_formula(build, monkeypatch, smallness):
    texts = scattered(0, 6)
    thesaurus = build(texts, **PLAIN)
    large = thesaurus.info().tokens * 3**smallness
    monkeypatch.setattr(recommended, "LARGE_CORPUS", large)
    monkeypatch.setattr(recommended, "SMALL_CORPUS", large / 3)
    words = [word.word for word in thesaurus.words()]
    rows = [row(thesaurus, word, "positional:2") for word in words]
    contexts = sorted({context for each in rows for context in each})
    f = np.array([[each.get(context, 0) for context in contexts] for each in rows], float)
    s, fu, fa, n = smallness, f.sum(1), f.sum(0), f.sum()
    d = (0.75 - 0.15 * s) * n / (n + 20_000)
    chance = (fa / n) ** (1 - s) * (fa**0.75 / (fa**0.75).sum()) ** s
    w = np.array([1 - 0.15 * s * relation.endswith("2") for relation, _ in contexts])
    x = np.log2(((f - d) / np.outer(fu, chance)).clip(min=1)) * w * fa / (fa + 2 * s)
    uses = np.array([[text.split().count(word) for text in texts.values()] for word in words])
    breadth, of_all = (each.sum(-1) ** 2 / (each**2).sum(-1) for each in (uses, uses.sum(0)))
    t = (1 + fu / 3_000) ** -0.03 * fu / (fu + 5 + 15 * s)
    t *= np.minimum((1 + 0.5 * s / of_all) / (1 + 0.5 * s / breadth), 1)
    x *= (t / np.linalg.norm(x, axis=1))[:, None]
    for at, word in enumerate(words):
        found = thesaurus.neighbors(word, contexts="positional:2", k=0)
        expected = [x[at] @ x[words.index(each.word)] for each in found]
        assert [each.score for each in found] == pytest.approx(expected, rel=1e-5)
        why = thesaurus.explain(word, found[0], contexts="positional:2", k=0)
        assert why.score == pytest.approx(found[0].score, rel=1e-5)
        assert sum(each.share for each in why.relations) == pytest.approx(1)


def test_a_word_that_one_document_repeats_is_lowered_and_marked(build, cli):
    def text(adjective):
        return f"a {adjective} knight rode\n\nthe {adjective} hall shone\n\n" * 4

    filler = "some other tale was told here at length\n\n"
    texts = {f"{n}.txt": text("fair") + text("handsome") + filler * 20 for n in range(8)}
    texts["0.txt"] += text("goodly") * 8
    thesaurus = build(texts, **PLAIN)
    handsome, goodly = thesaurus.neighbors("fair", k=2)
    assert (handsome.word, handsome.rests_on, goodly.rests_on) == ("handsome", 0, 1)
    assert handsome.count == goodly.count and goodly.score < 0.8 * handsome.score
    assert thesaurus.neighbors("fair", "avg-kl", k=2)[0].rests_on == 1  # Under any measure.
    assert "mostly in one document" in cli("similar", thesaurus.path, "fair").out
    assert cli("similar", thesaurus.path, "fair", "--json").json[0]["neighbors"][1]["rests_on"] == 1
    single = build("".join(texts.values()), **PLAIN).neighbors("fair", k=2)
    assert [each.rests_on for each in single] == [0, 0]
    assert [each.score for each in single] == pytest.approx([handsome.score] * 2, rel=0.01)
