import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers import invented_text
from thesaurus_gui import Thesaurus, ThesaurusError, UnknownWord, condition_for

ROWS = [
    (1850 + 20 * n, ["Poe", "O'Neil and Co", "A*"][n % 3], invented_text(n, 40)) for n in range(6)
]
ROWS.append((1990, "Poe", "A zebra ran."))
TABLE = "year,author,text\n" + "".join(f'{year},{name},"{text}"\n' for year, name, text in ROWS)


@pytest.fixture
def whole(build):
    return build({"a.csv": TABLE}, language="en")


def test_find_counts_as_a_thesaurus_built_with_the_same_condition(sample, tmp_path):
    where = "year>=1890 and year<1900 or president=Obama"
    built, part = (
        Thesaurus.build([], tmp_path / "t", sample=True, where=where),
        sample.within(where),
    )
    for query in (
        "state",
        "cut taxes",
        "un*able",
        '[pos="a"] []? [lemma="government"]',
        '[pos="n"]',
    ):
        assert part.find(query).count_by("lemma") == built.find(query).count_by("lemma"), query
        assert part.find(query).per_million == built.find(query).per_million
    assert part.find("war")[:] == built.find("war")[:]
    assert part.fields() == built.fields()
    for name in ("documents", "sentences", "tokens"):
        assert getattr(part.info(), name) == getattr(built.info(), name)


@pytest.mark.parametrize("contexts", ["combined", "document", "trigram"])
def test_neighbours_and_sketches_are_those_of_a_rebuild(build, whole, contexts):
    part, built = (
        whole.within("year<1900"),
        build({"a.csv": TABLE}, language="en", where="year<1900"),
    )
    assert part.word_list() == built.word_list()
    for word in built.words(12):
        ours, theirs = (each.neighbors(word, contexts=contexts, k=0) for each in (part, built))
        assert {n.key: n.score for n in ours} == pytest.approx({n.key: n.score for n in theirs})
        ours, theirs = (each.sketch(word, contexts, k=0) for each in (part, built))
        assert {r.relation: set(r.contexts) for r in ours} == {
            r.relation: set(r.contexts) for r in theirs
        }
        assert len(part.examples(word)) == word.count


def test_every_tool_answers_in_a_subcorpus(sample):
    old, new = sample.within("year<1900"), sample.within("year>1950")
    comparison = old.compare(new, "power")
    assert comparison.words == (old.word("power"), new.word("power"))
    assert comparison.neighbors[0] != comparison.neighbors[1]
    assert min(each.count for each in new.neighbors("power", k=0)) >= 5
    assert (
        new.senses("power") and new.project(["war", "peace", "tax"]) and new.explain("war", "tax")
    )
    assert new.suggest("A [strong] nation.").replacements and new.opposites("strong") is not None
    assert min(each.count for each in new.words()) == 1
    assert new.within(None).word("power") == sample.word("power")


def test_a_word_that_only_other_documents_have(whole):
    part = whole.within("year<1900")
    with pytest.raises(UnknownWord, match="does not occur in the subcorpus 'year<1900'"):
        part.neighbors("zebra")
    assert not part.find("zebra")
    assert part.judgements.entry("zebra").key == "zebra/n"


def test_fields_and_conditions_made_from_their_values(whole):
    fields = {each.name: each.values for each in whole.fields()}
    assert [(v.value, v.documents) for v in fields["author"]] == [
        ("A*", 2), ("O'Neil and Co", 2), ("Poe", 3),
    ]  # fmt: skip
    for each in fields["author"]:
        assert whole.within(condition_for({"author": [each.value]})).info().tokens == each.tokens
    where = condition_for({"author": ["Poe", "A*"], "year": ["1850", "1870", "1890"], "file": []})
    assert whole.within(where).info().documents == 2


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("year<1000", "No document matches"),
        ("yaer<1900", "author"),
        ("old", "neither"),
        ("<", "Cannot"),
    ],
)
def test_a_wrong_condition(whole, where, message):
    with pytest.raises(ThesaurusError, match=message):
        whole.within(where)


def test_names_outlast_a_rebuild(whole):
    whole.save_subcorpus("Old  texts", "year<1800 or year<1860")
    whole.save_subcorpus("old texts", "year<1900")
    whole.save_subcorpus("Poe", "author=Poe")
    rebuilt = Thesaurus.build([], whole.path, refresh=True)
    assert rebuilt.subcorpora() == {"old texts": "year<1900", "Poe": "author=Poe"}
    assert rebuilt.within("OLD texts").info().documents == 3
    rebuilt.delete_subcorpus("poe")
    assert [*whole.subcorpora()] == ["old texts"]
    for name, where in (("a<b", "year<1900"), (" ", "year<1900"), ("none", "year<0")):
        with pytest.raises(ThesaurusError):
            whole.save_subcorpus(name, where)


def test_names_saved_at_once_are_all_kept(whole):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: whole.save_subcorpus(f"n{n}", "year<1900"), range(12)))
    assert len(whole.subcorpora()) == 12


@pytest.mark.parametrize("content", ["", "[1]", json.dumps({"version": 2, "items": {}})])
def test_names_that_cannot_be_read_are_not_overwritten(whole, content):
    (file := whole.path / "subcorpora.json").write_text(content)
    with pytest.raises(ThesaurusError, match=r"subcorpora\.json"):
        whole.save_subcorpus("old", "year<1900")
    assert file.read_text() == content
    assert whole.within("year<1900").find("moved")


def test_nothing_is_saved_while_the_folder_is_away(whole):
    whole.path.rename(whole.path.with_name("away"))
    with pytest.raises(ThesaurusError, match="no longer there"):
        whole.save_subcorpus("old", "year<1900")
    assert not whole.path.exists()
