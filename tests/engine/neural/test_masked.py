"""The masked model's graph against a plain forward pass, and what the real model reads."""

import numpy as np
import pytest
from scipy.special import erf, log_softmax, softmax

from thesaurus_gui.engine.neural import masked, masked_graph
from thesaurus_gui.engine.neural.place import Place
from thesaurus_gui.engine.neural.runtime import unit_rows

WIDTH, TOKENS, LAYERS = 128, 50, 3
START, END = 0, 2


def random_weights(random):
    embeddings = ["word_embeddings", "position_embeddings", "token_type_embeddings"]
    weights = {
        f"roberta.embeddings.{name}.weight": random.normal(size=(TOKENS, WIDTH)) / 8
        for name in embeddings
    }
    shapes, norms = {"lm_head.dense": (WIDTH, WIDTH)}, ["roberta.embeddings.LayerNorm"]
    for layer in (f"roberta.encoder.layer.{number}" for number in range(LAYERS)):
        for part in ("self.query", "self.key", "self.value", "output.dense"):
            shapes[f"{layer}.attention.{part}"] = WIDTH, WIDTH
        shapes[f"{layer}.intermediate.dense"] = 2 * WIDTH, WIDTH
        shapes[f"{layer}.output.dense"] = WIDTH, 2 * WIDTH
        norms += [f"{layer}.attention.output.LayerNorm", f"{layer}.output.LayerNorm"]
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = random.normal(size=shape) / shape[1] ** 0.5
        weights[f"{name}.bias"] = random.normal(size=shape[0]) / 4
    for name in [*norms, "lm_head.layer_norm"]:
        weights[f"{name}.weight"] = random.uniform(0.7, 1.3, WIDTH)
        weights[f"{name}.bias"] = random.normal(size=WIDTH) / 4
    weights["lm_head.bias"] = random.normal(size=TOKENS)
    return {name: each.astype(np.float32) for name, each in weights.items()}


def plain_forward_pass(weights, text, gap):
    def dense(states, name):
        return states @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normalised(states, name):
        centred = states - states.mean(axis=-1, keepdims=True)
        scaled = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + 1e-5)
        return scaled * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    def gelu(states):
        return states * (1 + erf(states / np.sqrt(2))) / 2

    words, places, kinds = (
        weights[f"roberta.embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    tokens = [START, *text, END]
    states = words[tokens] + places[2 : 2 + len(tokens)] + kinds[0]
    states, total = normalised(states, "roberta.embeddings.LayerNorm"), 0
    for layer in (f"roberta.encoder.layer.{number}" for number in range(LAYERS)):
        parts = (dense(states, f"{layer}.attention.self.{p}") for p in ("query", "key", "value"))
        heads = zip(*(np.split(each, WIDTH // 64, axis=1) for each in parts), strict=True)
        mixed = np.hstack([softmax(q @ k.T / 8, axis=1) @ v for q, k, v in heads])
        states += dense(mixed, f"{layer}.attention.output.dense")
        states = normalised(states, f"{layer}.attention.output.LayerNorm")
        states += dense(gelu(dense(states, f"{layer}.intermediate.dense")), f"{layer}.output.dense")
        states = normalised(states, f"{layer}.output.LayerNorm")
        total = total + states
    head = normalised(gelu(dense(states[gap + 1], "lm_head.dense")), "lm_head.layer_norm")
    return total[1:-1], log_softmax(words @ head + weights["lm_head.bias"])


@pytest.fixture
def small_model(tmp_path, monkeypatch):
    class SpecialTokens:
        def __init__(self, path):
            self.special = {"<s>": START, "</s>": END, "<mask>": 1}

    def make(weights):
        masked_graph.write_masked_graph(weights, tmp_path / masked.GRAPH)
        return masked.MaskedModel(tmp_path)

    monkeypatch.setattr(masked, "Tokens", SpecialTokens)
    return make


@pytest.mark.parametrize("seed", range(4))
def test_texts_read_together_agree_with_a_plain_pass_over_each(small_model, seed):
    random = np.random.default_rng(seed)
    weights = random_weights(random)
    texts = [random.integers(TOKENS, size=random.integers(1, 20)).tolist() for _ in range(3)]
    gaps = [random.integers(len(text)) for text in texts]
    vectors, fillers = small_model(weights).run(texts, gaps)
    for text, gap, own_vectors, own_fillers in zip(texts, gaps, vectors, fillers, strict=True):
        plain_vectors, plain_fillers = plain_forward_pass(weights, text, gap)
        assert (unit_rows(own_vectors) * unit_rows(plain_vectors)).sum(axis=1).min() > 0.999
        assert own_fillers == pytest.approx(plain_fillers, abs=0.2)


def test_a_huge_dimension_does_not_blur_the_others(small_model):
    weights, huge = random_weights(np.random.default_rng(0)), masked_graph.OUTLIERS[0]
    weights["lm_head.layer_norm.bias"][huge] = 500
    weights["roberta.embeddings.word_embeddings.weight"][:, huge] /= 500
    _, [fillers] = small_model(weights).run([[5, 6, 7]], [1])
    assert fillers == pytest.approx(plain_forward_pass(weights, [5, 6, 7], 1)[1], abs=0.2)


def test_the_real_model_fills_a_gap(sentence_models):
    model = sentence_models.masked
    reading = model.read(Place("The capital of France is ", "Rome", "."))
    assert model.vocabulary.text(int(reading.in_gap.argmax())) == " Paris"
    assert np.exp(reading.in_gap).sum() == pytest.approx(1, abs=1e-3)


def test_a_word_s_vector_follows_its_sense(sentence_models):
    places = [
        Place("The ", "bank", " refused to extend our loan."),
        Place("She paid the cheque into her ", "bank", " on Monday."),
        Place("We sat on the ", "bank", " of the river and fished."),
    ]
    lender, other_lender, shore = (sentence_models.masked.read(each).vector for each in places)
    assert lender @ other_lender > lender @ shore


def test_a_user_s_text_cannot_spell_a_special_token(sentence_models):
    tokens = sentence_models.masked.vocabulary
    assert set(tokens.special.values()).isdisjoint(tokens.tokens("a <mask> b </s> <s>"))


@pytest.mark.parametrize("filler", ["word " * 5_000, "字" * 50_000, "\ud800 "], ids=len)
def test_any_text_can_be_read(sentence_models, filler):
    place = Place(filler, filler, filler)
    assert np.linalg.norm(sentence_models.masked.read(place).vector) == pytest.approx(1, abs=1e-4)
    assert np.isfinite(sentence_models.encoder.encode([place.within(12)]).whole).all()
