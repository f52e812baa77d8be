import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import ThesaurusError


def test_an_example_is_the_sentence_as_written(build):
    sentence = "The naïve  baker’s\ncafe\u0301 sold “ﬁne” soup."
    [example] = build({"a.txt": f"It rained. {sentence} It closed."}).examples(
        "soup", "object-of", "sold"
    )
    assert (example.document, example.text) == ("a.txt", sentence)
    for shown in (example, example.on_one_line()):
        assert (shown.text[slice(*shown.keyword)], shown.text[slice(*shown.context)]) == (
            "soup",
            "sold",
        )
    assert "\n" not in example.on_one_line().text


def test_wider_context_stays_in_the_document(build):
    thesaurus = build({"a.txt": "Rain fell.", "b.txt": "Soup boiled. Bread burned. Guests left."})
    examples = thesaurus.examples("soup")
    assert examples.wider(0, 1).text == "Soup boiled. Bread burned."
    assert examples.wider(0, 9).text == "Soup boiled. Bread burned. Guests left."


def test_good_examples_come_first_and_repeats_last(build):
    good = "The guest ordered the hot soup from the waiter at the table."
    texts = [f"soup (12) 34; 56\n\n{good}", good, "Soup.", f"The soup {'and the stew ' * 30}fell."]
    examples = build({f"{n}.txt": text for n, text in enumerate(texts)}).examples("soup")
    assert (len(examples), examples.documents) == (5, 4)
    assert (examples[0].text, examples[-1].text) == (good, good)


def test_only_so_many_examples_are_ranked_and_the_others_follow_in_order(build):
    good = "The guest ordered the hot soup from the waiter at the table."
    texts = ["Soup.", "Hot soup.", good, "The waiter brought the hot soup to the guest at once."]
    thesaurus = build({f"{n}.txt": text for n, text in enumerate(texts)})
    found = thesaurus.examples("soup", most_ranked=2)
    assert [each.text for each in found] == [good, texts[0], texts[1], texts[3]]
    assert found.documents == 4
    assert [*thesaurus.examples("soup", most_ranked=4)] == [*thesaurus.examples("soup")]
    with pytest.raises(ThesaurusError, match="at least 1"):
        thesaurus.examples("soup", most_ranked=0)


def test_a_relation_is_found_in_whichever_type_has_it(build):
    thesaurus = build(KITCHEN, min_count=2)
    assert len(thesaurus.examples("soup", "has-adjective")) == 2
    assert len(thesaurus.examples("soup", "same-sentence", "waiter")) == 1
    assert len(thesaurus.examples("soup", "object-of", "zebra")) == 0
    assert len(thesaurus.examples("onion")) == 1  # Below the minimum count.
    with pytest.raises(ThesaurusError, match="Unknown relation 'eats'"):
        thesaurus.examples("soup", "eats")
