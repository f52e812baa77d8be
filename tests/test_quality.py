"""The neighbours of real corpora against published figures."""

from benchmarks.atlas import NOUNS, exact_neighbors, kept
from benchmarks.dagan import contexts_found, neighbors_found
from thesaurus_gui import Thesaurus


def test_dagans_neighbours(reuters, data):
    found, listed = neighbors_found(reuters, data / "gold")
    assert listed == 139
    assert found >= 72


def test_dagans_shared_contexts(reuters, data):
    found, listed = contexts_found(reuters, data / "gold")
    assert listed == 90
    assert found >= 50


def test_pseudo_words_on_reuters(reuters):
    errors = {row.measure: row.figures["error"] for row in reuters.pseudo_words()}
    assert list(errors) == ["avg-kl", "l1", "kl", "confusion"]
    assert max(errors.values()) <= 0.33


def test_recommended_beats_the_plain_cosine_on_a_small_corpus(reuters, data):
    rows = reuters.evaluate(
        data / "gold/wordnet-queries.tsv", ["recommended", "cosine:ppmi-discount"]
    )
    ours, plain = (row.figures["p_at_10"] for row in rows)
    assert ours >= 1.05 * plain


def test_the_defaults_on_wikipedia(data, tmp_path):
    thesaurus = Thesaurus.build(data / "corpora" / "wikipedia-1.tar.xz", tmp_path / "t")
    gold = [data / "gold" / f"{name}.tsv" for name in ("wordnet-queries", "simlex999", "men3000")]
    wordnet, simlex, men = (row.figures for row in thesaurus.evaluate(gold))
    assert wordnet["p_at_10"] >= 0.140
    assert simlex["rho"] >= 0.365
    assert men["rho"] >= 0.64
    nouns = thesaurus.atlas(NOUNS, "n")
    assert (
        kept([(word.x, word.y) for word in nouns.words], exact_neighbors(thesaurus, nouns)) >= 0.82
    )
