import random
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

from tests.helpers import KITCHEN, PLAIN
from thesaurus_gui import LARGEST_ATLAS, Cancelled, Filter, Thesaurus, ThesaurusError
from thesaurus_gui.engine.atlas import graph

GROUPS = [[f"{letter}{other}x" for other in "abcdefghijkl"] for letter in "pqrs"]


@pytest.fixture
def grouped(build):
    """Words meet only those of their own group. Each file has one group."""
    draw = random.Random(0)
    texts = {
        f"{1900 + n}_{group[0]}.txt": "\n\n".join(
            " ".join(draw.sample(group, 5)) for _ in range(150 + 30 * n)
        )
        for n, group in enumerate(GROUPS)
    }
    return build(texts, **PLAIN)


def test_it_has_the_commonest_words_that_are_not_names_each_in_one_theme(sample):
    atlas = sample.atlas(400, "n")
    nouns = [word.key for word in sample.words() if word.pos == "n" and not word.is_name]
    assert [word.key for word in atlas.words] == nouns[:400]
    assert sorted(n for theme in atlas.themes for n in theme.members) == [*range(400)]
    for number, theme in enumerate(atlas.themes):
        members = [atlas.words[n] for n in theme.members]
        assert {theme.id, *(word.theme for word in members)} == {number}
        assert theme.words == tuple(word.word for word in members)
        assert theme.label == ", ".join(word.display for word in members[:3])
        assert theme.count == sum(word.count for word in members)
    assert (np.diff([theme.count for theme in atlas.themes]) <= 0).all()
    assert max(abs(value) for word in atlas.words for value in (word.x, word.y)) == 1


def test_words_stand_beside_their_neighbours_and_themes_hold_together(sample):
    atlas = sample.atlas(400, "n")
    words, places = atlas.words, np.array([(word.x, word.y) for word in atlas.words])
    around, among = KDTree(places).query(places, 6)[1][:, 1:], Filter(among=words)
    kept, beside = [], []
    for word, near in zip(words[::5], around[::5], strict=True):
        exact = {each.key for each in sample.neighbors(word, k=30, allowed=among)}
        kept += [words[n].key in exact for n in word.neighbors]
        beside += [words[n].key in exact for n in near]
    assert np.mean(kept) > 0.95
    assert np.mean(beside) > 0.7  # Chance gives 0.075.
    themes = np.array([word.theme for word in words])
    assert (themes[around] == themes[:, None]).mean() > 0.85
    theme_of = {word.word: word.theme for word in words}
    assert theme_of["army"] == theme_of["navy"] != theme_of["month"] == theme_of["year"]


def test_no_theme_mixes_words_that_never_meet(grouped):
    assert all(len({word[0] for word in theme.words}) == 1 for theme in grouped.atlas().themes)


def test_the_same_input_gives_the_same_atlas_which_is_cached(grouped):
    stages = []
    first = grouped.reporting_to(lambda *report: stages.append(report)).atlas()
    fractions = [fraction for _, fraction in stages if fraction]
    assert len(fractions) > 20 and fractions == sorted(fractions) and fractions[-1] == 1
    stages.clear()
    again = Thesaurus.open(grouped.path).reporting_to(lambda *report: stages.append(report))
    assert again.atlas() == first and not stages
    copy = shutil.copytree(
        grouped.path, grouped.path.with_name("copy"), ignore=shutil.ignore_patterns("cache")
    )
    assert Thesaurus.open(copy).atlas() == first


def test_a_cancelled_atlas_leaves_nothing_in_the_way(grouped):
    def cancel(stage, fraction):
        if fraction > 0.6:
            raise Cancelled

    with pytest.raises(Cancelled):
        grouped.reporting_to(cancel).atlas()
    assert len(grouped.atlas().words) == 48


def test_a_subcorpus_has_an_atlas_of_its_own_words(grouped):
    grouped.atlas(12)
    part = grouped.within("file=*1900*")
    assert {word.word for word in part.atlas(12).words} == set(GROUPS[0])
    assert [w.count for w in part.atlas().words] == [w.count for w in part.words()]


@pytest.mark.parametrize("k", [1, 2, 3, 4, 7, 12, 0])
def test_a_few_words_get_places_of_their_own(build, k):
    thesaurus = build(KITCHEN + "Hippopotamuses.")
    words = thesaurus.atlas(k).words
    places = {(word.x, word.y) for word in words}
    assert len(places) == len(words) == (k or sum(not w.is_name for w in thesaurus.words()))
    assert np.isfinite([*places]).all()


def test_words_with_the_same_contexts_or_none_shared(from_counts):
    rows = {f"twin{n}": (3, 1, 0, 0) for n in "abcdefghijklmnop"} | {"lone": (0, 0, 4, 0)}
    atlas = from_counts("wxyz", **rows).atlas()
    assert ("lone",) in [theme.words for theme in atlas.themes]
    assert np.isfinite([(word.x, word.y) for word in atlas.words]).all()


def test_general_english_has_one(general):
    theme_of = {word.word: word.theme for word in general.atlas(200, "n").words}
    assert theme_of["father"] == theme_of["mother"] != theme_of["day"] == theme_of["week"]


def test_refusals(build, grouped):
    kitchen = build(KITCHEN)
    for thesaurus, options, words in (
        (kitchen, {"k": LARGEST_ATLAS + 1}, "up to 10,000"),
        (kitchen, {"k": -1}, "1 or more"),
        (kitchen, {"pos": "noun"}, "part of speech"),
        (kitchen, {"pos": "r"}, "no adverb"),
        (grouped, {"pos": "n"}, "no parts of speech"),
    ):
        with pytest.raises(ThesaurusError, match=words):
            thesaurus.atlas(**options)


@given(st.lists(st.integers(0, 60), min_size=1, max_size=8))
def test_rows_are_cut_only_as_far_as_the_budget_needs(sizes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph, "MOST_CELLS", 100)
        kept = np.minimum(sizes, limit := graph._longest_row(np.array(sizes))).sum()
    assert kept <= 100
    assert kept == sum(sizes) or np.minimum(sizes, limit + 1).sum() > 100


def test_cut_rows_keep_most_neighbours(sample, monkeypatch):
    space, words = sample._model.default_space(), np.arange(100)
    whole = graph.nearest_among(space, words, lambda *_: None)
    monkeypatch.setattr(graph, "MOST_CELLS", 100 * 1_500)
    cut = graph.nearest_among(space, words, lambda *_: None)
    assert np.mean([np.isin(a[:5], b[:10]) for a, b in zip(whole, cut, strict=True)]) > 0.6
    assert (whole != cut).any()


def test_the_documents_of_some_words(sample):
    words = ["slavery", "slave/n", "emancipation"]
    found = sample.documents_with(words)
    lines = [line.document for word in words for line in sample.lines(word)]
    assert {each.value: each.count for each in found} == {d: lines.count(d) for d in set(lines)}
    assert {"Lincoln", "Buchanan"} & {*found[0].value.replace(".", " ").split()}
    assert found[0].per_million == pytest.approx(1e6 * found[0].count / found[0].tokens)
    early = sample.within("year<1850").documents_with(words)
    assert 0 < sum(each.count for each in early) < len(lines)


def test_leanings(sample):
    early, words = sample.within("year<1900"), ["vessel", "program/n", "nation"]
    vessel, program, nation = found = early.leanings(words)
    assert [each.count + each.reference_count for each in found] == [
        sample.word(word).count for word in words
    ]
    assert vessel.ratio > 3 > nation.ratio > 0.1 > program.ratio
    backwards = sample.divided("year<1900")[1].leanings(words, early)
    assert [1 / each.ratio for each in backwards] == pytest.approx([e.ratio for e in found])
    assert (vessel + nation).count == vessel.count + nation.count
    assert sample.leanings(["tariff"])[0].ratio > 10  # Against General English.


def test_dividing(build):
    names = "1901_a", "1902_b", "1903_c", "1904_d", "n.d._e", "notes"
    whole = build({f"{name}.txt": KITCHEN for name in names})
    whole.metadata_from_names("{year}_{author}")

    def authors(thesaurus, where=""):
        sides = (each.documents_with(["soup"]) for each in thesaurus.divided(where))
        return ["".join(sorted(each.value[-5] for each in side)) for side in sides]

    assert authors(whole) == ["abc", "des"]
    assert authors(whole, "year<1903") == ["ab", "cd"]
    assert authors(whole, "author=a") == ["a", "bcdes"]
    assert authors(whole.within("year>1901"), "year<1903") == ["b", "cd"]
    assert authors(whole.within("year>1902")) == ["c", "d"]
    for part, where in (("author=a", ""), ("author=a", "year>1901"), ("", "year>1900")):
        with pytest.raises(ThesaurusError, match="nothing to compare"):
            whole.within(part).divided(where)


def test_the_command(cli, grouped):
    found = cli("atlas", grouped.path, "-k", 24, "--where", "file=*190[01]*", "--json").json
    assert {word["word"] for word in found["words"]} == {*GROUPS[0], *GROUPS[1]}
    assert [*found["words"][0]] == ["word", "pos", "count", "x", "y", "theme"]
    for theme in found["themes"]:
        assert [*theme] == ["id", "label", "words"]
        assert {*theme["words"]} == {w["word"] for w in found["words"] if w["theme"] == theme["id"]}
    assert grouped.atlas().themes[0].label in cli("atlas", grouped.path).out
    refused = cli("atlas", grouped.path, "-k", 20_000)
    assert refused.status and "10,000" in refused.err
