import pytest

from thesaurus_gui import Contexts, UnknownWord

OLD = "The farmer fed the horse. The farmer fed the cow. A boy rode the horse. A boy rode the mule."
NEW = "The farmer fed the horse. The farmer fed the cow. A man sold the horse. A man sold the car."


def test_neighbours_and_contexts_on_each_side(build):
    found = build(OLD).compare(build(NEW), "horses", contexts="grammar", measure="tanimoto")
    assert [word.key for word in found.words] == ["horse/n", "horse/n"]
    assert [{n.word for n in side} for side in found.neighbors] == [{"cow", "mule"}, {"cow", "car"}]
    assert found.shared == {"cow/n"}
    (objects,) = found.contexts
    assert objects.relation == "object-of"
    parts = objects.shared, objects.only_first, objects.only_second
    assert [[(c.context, c.counts) for c in part] for part in parts] == [
        [("feed", (1, 1))],
        [("ride", (1, 0))],
        [("sell", (0, 1))],
    ]


@pytest.mark.parametrize("contexts", ["combined", Contexts()])
def test_the_default_contexts_are_compared_by_grammar(build, contexts):
    found = build(OLD).compare(build(NEW), "horse", contexts=contexts)
    assert [each.relation for each in found.contexts] == ["object-of"]


def test_a_tagged_beside_an_untagged_thesaurus(build):
    found = build(OLD).compare(build(NEW, analyzer="plain"), "horse", measure="tanimoto")
    assert {"cow/n", "cow/x"} <= found.shared
    assert any(relation.shared for relation in found.contexts)


def test_a_missing_word_names_the_thesaurus_that_lacks_it(build):
    old, new = build(OLD), build(NEW)
    for first, second in ((old, new), (new, old)):
        with pytest.raises(UnknownWord, match=f"{new.path.name}: 'mule"):
            first.compare(second, "mule")


def test_the_other_side_may_have_another_part_of_speech_only(build):
    with pytest.raises(UnknownWord, match="Try: feed/n"):
        build(OLD).compare(build("They bought the feed."), "feed")
