"""What an explanation leads with, and what it folds away."""

import random
from collections import Counter

import pytest

from thesaurus_gui import plain_relation

TEXT = "She wore a fair raiment. He had a gorgeous raiment. It was fair hair. It is gorgeous."


def has_content(row, relation):
    return bool(row.pos) or relation == "has-particle"


def best_relations(whole):
    """The plain reference: the relation that names each content word."""
    claims = [
        (row.share * (3 if each.is_grammatical else 1), row.context, each.relation)
        for each in whole.relations
        for row in each.contexts
        if has_content(row, each.relation)
    ]
    most = {word: claim for claim, word, _ in sorted(claims)}
    return {word: {r for c, w, r in claims if (c, w) == (most[word], word)} for word in most}


def assert_adds_up(found):
    for each in found.relations:
        assert sum(part.share for part in (*each.leading, *each.folded)) == pytest.approx(
            each.share
        )
        assert len(each.leading) + sum(part.count for part in each.folded) == each.total
    for view in (found.relations, (*found.leading, *found.folded)):
        assert sum(each.share for each in view) == pytest.approx(1)


@pytest.mark.parametrize("name", ["sample", "general"])
def test_content_words_lead_each_once_and_the_rest_is_folded(request, name):
    thesaurus, chance = request.getfixturevalue(name), random.Random(4)
    grammar = thesaurus.relations("grammar")
    for word in chance.sample(thesaurus.words(2_000)[200:], 5):
        pair, k = (word, thesaurus.neighbors(word, k=1)[0]), chance.randint(1, 6)
        whole, brief = (thesaurus.explain(*pair, k=each) for each in (0, k))
        assert_adds_up(whole)
        assert_adds_up(brief)
        best, named = best_relations(whole), Counter()
        for full, each in zip(whole.relations, brief.relations, strict=True):
            assert each.is_grammatical == (each.relation.partition(":")[0] in grammar)
            assert each.contexts == full.contexts[:k] and len(full.contexts) == full.total
            assert {*full.leading} == {*full.contexts} and not full.folded
            own = [row for row in full.contexts if row.kind == "content"]
            assert each.leading == tuple(own[:k]) == full.leading[: len(each.leading)]
            assert all(each.relation in best[row.context] for row in own)
            named.update(row.context for row in own)
        assert named == Counter(best.keys())

        content = [c for c in whole.leading if any(has_content(c, u.relation) for u in c.uses)]
        content.sort(key=lambda c: (min(c.uses[0].counts) < 2, -c.share))
        assert brief.leading == tuple(content[:k])
        rest = Counter(each.kind for each in whole.leading[len(brief.leading) :])
        assert {each.kind: each.count for each in brief.folded} == rest


@pytest.mark.parametrize("analyzer", ["english", "plain"])
def test_fair_and_gorgeous(build, cli, analyzer):
    thesaurus = build(TEXT, language="en", analyzer=analyzer)
    found = thesaurus.explain("fair", "gorgeous", "cosine:freq")
    assert_adds_up(found)
    assert [each.context for each in found.leading] == ["raiment"]
    assert [row.context for each in found.relations for row in each.leading] == ["raiment"]
    hair = [
        row.kind
        for each in thesaurus.difference("fair", "gorgeous", "combined")
        for row in each.only_first
        if row.context == "hair"
    ]
    assert hair.count("content") == 1 and hair.count("repeated") == len(hair) - 1 > 0

    asked = "explain", thesaurus.path, "fair", "gorgeous", "--measure", "cosine:freq"
    for view in ((), ("--by-relation",)):
        text = cli(*asked, *view).out
        assert text.count("raiment") == 1 and "\na " not in text and "+ function words" in text
        assert "\na " in cli(*asked, *view, "-k", 0).out


def test_two_collocates_that_are_spelt_alike_are_told_apart(cli, sample):
    text = cli("explain", sample.path, "duty", "obligation", "-k", 0).out
    assert text.count("discharge") == 2 and "discharge/n" in text and "discharge/v" in text


def test_function_words_lead_if_nothing_else_is_shared(build):
    found = build("It was a cat. It was a dog.", language="en").explain("cat", "dog", "cosine:freq")
    assert_adds_up(found)
    assert {each.context for each in found.leading} == {"be", "a", "."}
    assert all(each.leading and not each.folded for each in found.relations)


def test_a_pair_of_words_needs_one_content_word_and_a_document_none(build):
    thesaurus = build("It was a cat in winter. It was a dog in winter.", language="en")
    pairs, documents = (
        thesaurus.explain("cat", "dog", "cosine:freq", each) for each in ("trigram", "occurrence")
    )
    assert [each.context for each in pairs.leading] == ["in winter"]
    assert [(each.kind, each.count) for each in pairs.folded] == [("function", 2)]
    assert [each.kind for each in documents.leading] == ["thin"] and not documents.folded


def test_a_ready_table_is_read_with_the_stop_list(from_counts):
    table = from_counts([";", "the", "12", "milk"], cat=[9, 9, 9, 2], dog=[9, 9, 9, 2])
    found = table.explain("cat", "dog", "cosine:freq")
    assert [each.context for each in found.leading] == ["milk"]
    assert [(each.kind, each.count) for each in found.folded] == [("function", 3)]


def test_a_difference_gives_the_count_of_a_context_however_weak_it_is(from_counts):
    table = from_counts(["milk"], cat=[10**6], dog=[1])
    (near,) = table.difference("cat", "dog")
    assert [each.counts for each in near.shared] == [(10**6, 1)] and not near.only_first


def test_a_difference_lists_function_words_last_unless_grammar_links_them(sample):
    relations = {e.relation: e for e in sample.difference("great", "large", "combined", 0)}
    for name, is_sorted in (("left:1", True), ("has-adverb", False)):
        are_function = [row.kind == "function" for row in relations[name].shared]
        assert any(are_function) and (are_function == sorted(are_function)) == is_sorted


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ((), "before “to” and a verb", "after a verb and “to”"),
        (("de",), "before (zu +) infinitive", "after a verb (+ zu)"),
        (("fr",), "before (à/de +) infinitive", "after a verb (+ à/de)"),
        (("es",), "before (a/de +) infinitive", "after a verb (+ a/de)"),
        (("nl",), "before an infinitive", "infinitive after a verb"),
    ],
)
def test_an_infinitive_is_worded_by_its_language(language, before, after):
    assert plain_relation("has-infinitive", *language) == before
    assert plain_relation("infinitive-of", *language) == after
