from math import log2

import pytest

from tests.helpers import KITCHEN, PLAIN


def test_a_sketch_has_counts_documents_and_logdice(build):
    texts = {"a.txt": "The hot soup. The hot soup. The cold soup.", "b.txt": "The hot soup."}
    [relation] = build(texts).sketch("soup")
    assert (relation.relation, relation.count) == ("has-adjective", 4)
    assert [(c.context, c.count, c.documents) for c in relation.contexts] == [
        ("hot", 3, 2),
        ("cold", 1, 1),
    ]
    assert relation.contexts[0].score == pytest.approx(14 + log2(2 * 3 / (4 + 3)))


def test_a_difference_separates_shared_and_own_contexts(build):
    found = {each.relation: each for each in build(KITCHEN).difference("tomato", "onion")}
    objects = found["object-of"]
    parts = objects.shared, objects.only_first, objects.only_second
    assert [[(c.context, c.counts) for c in part] for part in parts] == [
        [("slice", (1, 1))],
        [("roast", (1, 0))],
        [],
    ]
    assert [c.context for c in found["has-adjective"].only_second] == ["fresh"]


def test_an_untagged_corpus_is_sketched_by_position(build):
    assert "left:1" in {each.relation for each in build(KITCHEN, **PLAIN).sketch("soup")}
