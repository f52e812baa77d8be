import random
from collections import Counter

import pytest

from tests.helpers import KITCHEN, PLAIN, counts_text, row
from thesaurus_gui import Contexts, ThesaurusError
from thesaurus_gui.engine.contexts import counter as scheme
from thesaurus_gui.engine.contexts.wording import plain_relation

TEXTS = {
    "a.txt": "The old chef cooked the ham in a pan. Guests ate.",
    "b.txt": "The ham of the region was salted.",
}
GRAMMAR = {("object-of", "cook"): 1, ("object-of", "salt"): 1}
POSITIONAL = {
    ("left:1", "the"): 2,
    ("left:2", "cook"): 1,
    ("right:1", "in"): 1,
    ("right:2", "a"): 1,
    ("right:1", "of"): 1,
    ("right:2", "the"): 1,
}
PREPOSITIONS = {("has-prep-object:in", "pan"): 1, ("has-prep-object:of", "region"): 1}


def once(relation, words):
    return {(relation, word): 1 for word in words.split(",")}


WINDOW = once("near", "chef,cook,pan,region,salt")
HAM = {
    "classic": GRAMMAR | once("has-prep-object", "pan,region"),
    "grammar": GRAMMAR | PREPOSITIONS,
    "bigram": {key: count for key, count in POSITIONAL.items() if key[0].endswith("1")},
    "trigram": once("two-before", "cook the")
    | once("two-around", "the … in,the … of")
    | once("two-after", "in a,of the"),
    "positional:2": POSITIONAL,
    "window:2": WINDOW,
    "window:1": once("near", "cook,pan,region"),
    "directed:1": once("near-left", "cook") | once("near-right", "pan,region"),
    "nearest": once("noun-left", "chef")
    | once("verb-left", "cook")
    | once("adjective-left", "old")
    | once("noun-right", "pan,region")
    | once("verb-right", "salt"),
    "sentence": once("same-sentence", "old,chef,cook,pan,region,salt"),
    "topic:5": once("topic", "old,chef,cook,pan,guest,region,salt"),
    "topic:2": once("topic", "cook"),
    "document": once("same-document", "old,chef,cook,pan,guest,eat,region,salt"),
    "occurrence": once("in-document", "a.txt,b.txt"),
    "combined": GRAMMAR | PREPOSITIONS | POSITIONAL | WINDOW,
    "classic+window:1": GRAMMAR
    | once("has-prep-object", "pan,region")
    | once("near", "cook,pan,region"),
}


@pytest.mark.parametrize("contexts", HAM)
def test_known_counts_and_their_examples(build, contexts):
    thesaurus = build(TEXTS)
    assert row(thesaurus, "ham", contexts) == HAM[contexts]
    for (relation, context), count in HAM[contexts].items():
        assert len(thesaurus.examples("ham", relation, context, contexts)) == count
        assert ":" not in plain_relation(relation)


def plain_counts(documents, kind, size, stop_words, kept):
    """Every word's contexts, straight from the definitions."""
    counts = Counter()
    for sentences in documents:
        in_sentence = kind in ("positional", "window", "directed", "sentence")
        for tokens in sentences if in_sentence else [sum(sentences, [])]:  # noqa: RUF017
            if kind in ("window", "directed"):
                tokens = [token for token in tokens if token not in stop_words]
            for i, word in enumerate(tokens):
                for j, other in enumerate(tokens):
                    side = "left" if j < i else "right"
                    relation = {
                        "positional": f"{side}:{abs(i - j)}",
                        "window": "near",
                        "directed": f"near-{side}",
                        "topic": "topic",
                    }.get(kind, f"same-{kind}")
                    is_context = other in kept and (kind == "positional" or other not in stop_words)
                    if i != j and abs(i - j) <= (size or len(tokens)) and is_context:
                        counts[word, relation, other] += 1
    return counts


@pytest.mark.parametrize("seed", range(6))
def test_counts_agree_with_the_definitions(build, monkeypatch, seed):
    monkeypatch.setattr(scheme, "_CONTEXTS_AT_ONCE", [16, 2**19][seed % 2])
    rng = random.Random(seed)
    words = [f"w{letter}" for letter in "abcdefghijklmnop"]
    weights = [1 / (rank + 1) ** 1.5 for rank in range(len(words))]
    documents = [
        [rng.choices(words, weights, k=rng.randint(1, 12)) for _ in range(rng.randint(1, 9))]
        for _ in range(4)
    ]
    texts = {f"{n}.txt": "\n\n".join(map(" ".join, each)) for n, each in enumerate(documents)}
    thesaurus = build(texts, stopwords=["wb"], min_count=3, **PLAIN)
    frequency = Counter(word for each in documents for sentence in each for word in sentence)
    kept = {word for word, count in frequency.items() if count >= 3}
    assert {word.word for word in thesaurus.words()} == kept - {"wb"}
    for name in ("positional:3", "window:2", "directed:3", "sentence", "topic:4", "document"):
        kind, _, size = name.partition(":")
        expected = plain_counts(documents, kind, int(size or 0), {"wb"}, kept)
        for word in kept - {"wb"}:
            assert row(thesaurus, word, name) == {
                k[1:]: n for k, n in expected.items() if k[0] == word
            }


def test_relations_can_be_switched_singly(build):
    thesaurus = build(TEXTS)
    assert row(thesaurus, "ham", Contexts("grammar", without=["has-prep-object"])) == GRAMMAR
    assert row(thesaurus, "ham", Contexts(only=["has-prep-object:of", "left:2"])) == {
        ("has-prep-object:of", "region"): 1,
        ("left:2", "cook"): 1,
    }
    for name in ("document", "occurrence", "trigram", "nearest"):
        assert row(thesaurus, "ham", Contexts(name, without=thesaurus.relations(name))) == {}
    with pytest.raises(ThesaurusError, match=r"Unknown relation 'objct'.*object-of"):
        thesaurus.neighbors("ham", contexts=Contexts(without=["objct"]))


def test_dimension_and_focus_words(build):
    thesaurus = build(KITCHEN)
    listed = Contexts("sentence", dimension_words=["Ripe", "sliced"])
    assert row(thesaurus, "tomato", listed) == {
        ("same-sentence", "ripe"): 2,
        ("same-sentence", "slice"): 1,
    }
    assert row(thesaurus, "tomato", Contexts("sentence", dimension_words=1)) == once(
        "same-sentence", "chef"
    )
    focus = Contexts(focus_words=["tomato", "pepper", "soup"])
    assert {n.word for n in thesaurus.neighbors("tomato", "l1", focus)} == {"pepper", "soup"}
    assert thesaurus.neighbors("stew", "l1", focus) == []


@pytest.mark.parametrize(
    ("contexts", "message"),
    [
        ("windwo", "Unknown context type 'windwo'. Choose from: combined, grammar"),
        ("window:0", "must be from 1 to 1,000"),
        ("window:x", "must be from 1 to 1,000"),
        ("bigram:2", "takes no size"),
        ("grammar", "needs grammatical relations"),
        ("nearest", "needs parts of speech"),
    ],
)
def test_a_wrong_context_type_gets_a_message(build, contexts, message):
    with pytest.raises(ThesaurusError, match=message):
        build(KITCHEN, **PLAIN).neighbors("soup", contexts=contexts)


def test_combined_uses_what_an_untagged_corpus_has(build):
    thesaurus = build(KITCHEN, **PLAIN)
    assert thesaurus.relations() == ["left", "near", "right"]
    assert {c.name for c in thesaurus.context_types() if c.unavailable} == {
        "grammar",
        "classic",
        "nearest",
    }


def test_a_table_of_counts_is_the_one_context_type(build):
    text = (
        counts_text({"Gold": {"the": 3, "rich": 0.5}, "tin": {"the": 1}}) + "gold\tnear\tthe\t2\n"
    )
    thesaurus = build({"table.tsv": text}, format="counts")
    assert [(w.key, w.count) for w in thesaurus.words()] == [("gold/x", 6), ("tin/x", 1)]
    for contexts in ("combined", "window:5"):
        assert row(thesaurus, "gold", contexts) == {("near", "the"): 5, ("near", "rich"): 0.5}
    assert len(thesaurus.examples("gold", "near", "the")) == 0
