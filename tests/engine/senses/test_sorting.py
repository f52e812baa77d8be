from dataclasses import replace
from statistics import mean

import pytest

from benchmarks import sorting as benchmark
from tests.engine.senses.texts import organs
from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.senses.sample import shuffled_uses
from thesaurus_gui.engine.senses.sorting import sort_lines


@pytest.fixture(scope="module")
def shared(build_once):
    return build_once(organs(60, 20))


@pytest.fixture
def thesaurus(shared):
    yield shared
    shared.judgements.clear("organ")


@pytest.fixture(scope="module")
def ids(shared):
    """The lines of each sense."""
    lines = [*shared.lines("organ")]
    first_words = {"body": "kidney", "music": "piano"}
    return {s: [e.id for e in lines if w in e.document] for s, w in first_words.items()}


def tag(thesaurus, **lines):
    for sense, own in lines.items():
        thesaurus.judgements.tag("organ", own, sense)


def by_sense(lines):
    return {s.sense: [e.id for e in lines.lines if e.sense == s.sense] for s in lines.senses}


def test_a_tag_or_two_sort_the_rest(thesaurus, ids, model):
    thesaurus.judgements.add_sense("organ", "newspaper")
    tag(thesaurus, music=ids["music"][:2], body=ids["body"][:2])
    lines = thesaurus.sort_lines("organ", model=model)
    assert by_sense(lines) == {"newspaper": []} | ids
    assert [(s.sense, s.count, s.tagged, s.share, s.estimate) for s in lines.senses] == [
        ("newspaper", 0, 0, 0, 0),
        ("music", 20, 2, 0.25, 20),
        ("body", 60, 2, 0.75, 60),
    ]
    assert (lines.is_found, lines.used_model, lines.lost) == (False, model, ())
    assert all(e.confidence == 1 if e.tagged else 0 < e.confidence < 1 for e in lines.lines)
    assert len(lines.doubtful()) == 76


def test_with_one_sense_tagged_the_other_is_offered_next(thesaurus, ids, model):
    tag(thesaurus, body=ids["body"][:5])
    doubtful = thesaurus.sort_lines("organ", model=model).doubtful()
    assert doubtful[0].id in ids["music"]
    assert mean(each.confidence for each in doubtful if each.id in ids["music"]) < 0.5


def test_tags_outside_the_sample_join_it_and_do_not_bend_the_shares(thesaurus, ids):
    sampled = {each.id for each in thesaurus.sort_lines("organ", model=False, sample=30).lines}
    music, body = ([each for each in ids[s] if each not in sampled] for s in ("music", "body"))
    tag(thesaurus, music=music, body=body[:3])
    lines = thesaurus.sort_lines("organ", model=False, sample=30)
    assert len(sampled) == 30 and {e.id for e in lines.lines} == {*sampled, *music, *body[:3]}
    fair = len(sampled & {*ids["music"]}) / 30
    assert lines.senses[0].share == pytest.approx(max(fair, 20 / 80))
    tag(thesaurus, **{"": music[1:]}, music=[*sampled & {*ids["music"]}])
    shares = [s.share for s in thesaurus.sort_lines("organ", model=False, sample=30).senses]
    assert shares == pytest.approx([fair, 1 - fair])


def test_tags_outside_a_subcorpus_teach_but_are_not_listed(thesaurus, ids, model):
    part = thesaurus.within("file=piano1*")
    inside = [each.id for each in part.lines("organ")]
    tag(thesaurus, body=ids["body"][:4], music=[e for e in ids["music"] if e not in inside][:4])
    lines = part.sort_lines("organ", model=model)
    assert by_sense(lines) == {"body": [], "music": inside} and len(inside) == 11
    assert [each.tagged for each in lines.senses] == [0, 0]


def test_drafted_tags_guide_and_may_be_overruled(thesaurus, ids):
    tag(thesaurus, music=[*ids["music"][:6], ids["body"][0]], body=ids["body"][1:20])
    own = thesaurus.judgements.located_tags(thesaurus.judgements.entry("organ"))
    drafted = [(at, replace(each, is_drafted=True)) for at, each in own]
    asked = thesaurus._model, thesaurus._unit("organ"), None, ["music", "body"]
    lines = sort_lines(*asked, drafted)
    assert by_sense(lines) == ids and not lines.is_found
    assert not any(each.tagged for each in lines.lines)
    assert len(sort_lines(*asked, drafted, count=3).senses) == 3
    assert ids["body"][0] in by_sense(sort_lines(*asked, own))["music"]
    with pytest.raises(ThesaurusError, match="has tagged lines"):
        thesaurus.sort_lines("organ", senses=3)
    gone = sort_lines(*asked, [(None, own[0][1]), (None, drafted[1][1])])
    assert gone.lost == (own[0][1],) and gone.is_found


def test_copies_of_a_line_stay_together_and_follow_its_tag(build, model):
    texts = ["They played the organ.", "They removed the organ.", "An organ of the state spoke."]
    thesaurus = build({f"{n:02}.txt": texts[n % 3] for n in range(18)})
    lines = thesaurus.sort_lines("organ", senses=5, model=model)
    assert [each.count for each in lines.senses] == [6, 6, 6]
    tag(thesaurus, a=[lines.lines[0].id, lines.lines[1].id], b=[lines.lines[2].id])
    assert "".join(e.sense for e in thesaurus.sort_lines("organ", model=model).lines) == "aab" * 6


@pytest.mark.parametrize(
    ("word", "count"),
    [("zebra", 1), ("okapi", 2), ("give up", 3), ("interest rate", 3), ("moss", 4)],
)
def test_rare_words_terms_and_lines_without_context(build, model, word, count):
    text = "She gave it up. He gave up hope. They give up. Zebra. An okapi ran. The okapi slept. "
    text += "The interest rate rose. " * 3
    texts = {"a.txt": text} | {f"{n}.txt": "Moss" for n in range(4)}
    thesaurus = build(texts, min_count=3, terms=["interest rate"], stopwords=["the"])
    lines = thesaurus.sort_lines(word, model=model)
    assert [each.count for each in lines.senses] == [count] and lines.senses[0].sense
    assert thesaurus.sort_lines(word, senses=2, model=model).senses[0].count
    thesaurus.judgements.tag(lines.word, [lines.lines[-1].id], "own")
    [sense] = thesaurus.sort_lines(word, model=model).senses
    assert (sense.sense, sense.count, sense.tagged, sense.share) == ("own", count, 1, 1)


def test_other_documents_leave_the_sample_alone(build):
    texts = {f"m{n}.txt": "Yes. " * (n % 3) + "They played the organ." for n in range(60)}

    def sampled(texts):
        thesaurus = build(texts)
        corpus = thesaurus._model.corpus
        uses = shuffled_uses(corpus, thesaurus._unit("organ"))
        return [*map(corpus.document_name, corpus.documents_at(uses).tolist())]

    before, after = sampled(texts), sampled({"a.txt": "They played the organ."} | texts)
    assert before == [each for each in after if each != "a.txt"] != sorted(before)


def test_labelled_lines(data, tmp_path, model, monkeypatch):
    monkeypatch.setattr(benchmark, "SEEDS", 1)
    thesaurus, gold = benchmark.gold_thesaurus(data / "gold" / "sense-lines-dev.tsv", tmp_path)
    gold = dict([*gold.items()][::3])
    figures = benchmark.tagged_figures(thesaurus, gold, model)
    right, surer, confidence, commonest = map(mean, zip(*figures, strict=True))
    assert surer > right > (0.88 if model else commonest) and abs(confidence - right) < 0.1
    if model:
        assert mean(benchmark.rand_indexes(thesaurus, gold, model)) > 0.45
