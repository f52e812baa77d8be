import math

import pytest

from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.building import ready_counts


@pytest.fixture
def load(tmp_path):
    """Builds from one table for each list of counts. The words `a` and `b` take turns."""

    def load(*tables, **options):
        paths = [tmp_path / f"{number}.tsv" for number in range(len(tables))]
        for path, counts in zip(paths, tables, strict=True):
            rows = (f"{'ab'[n % 2]}\tr\tc{n // 2}\t{count}\n" for n, count in enumerate(counts))
            path.write_text("word\trelation\tcontext\tcount\n" + "".join(rows))
        return Thesaurus.build(paths, tmp_path / "t", format="counts", jobs=1, **options)

    return load


@pytest.mark.parametrize(
    ("tables", "place"),
    [
        ([[10**19, 2]], "0.tsv, line 2"),
        ([[2, "1e308"]], "0.tsv, line 3"),
        ([[9 * 10**14] * 12], "0.tsv, line 3"),
        ([[9 * 10**14]] * 2, "1.tsv, line 2"),
    ],
)
def test_counts_that_would_overflow_are_refused(load, tmp_path, tables, place):
    load([3, 4])
    with pytest.raises(ThesaurusError, match=f"{place}: .* limit"):
        load(*tables)
    assert Thesaurus.open(tmp_path / "t").info().tokens == 7


def test_the_largest_counts_can_be_queried(load):
    built = load([4 * 10**14, 4 * 10**14, 1, 2, 10**14, 5])
    assert built.word("a").count == 5 * 10**14 + 1
    assert all(math.isfinite(each.score) for each in built.neighbors("a"))


def test_a_generation_that_does_not_open_is_not_switched_to(load, tmp_path, monkeypatch):
    load([3, 4])

    monkeypatch.setattr(ready_counts.GivenCounts, "save", lambda counts, folder: None)
    with pytest.raises(ThesaurusError, match="Nothing was changed"):
        load([5, 6])
    assert Thesaurus.open(tmp_path / "t").info().tokens == 7


def test_settings_that_need_text_are_not_ignored_in_silence(load):
    [warning] = load([3, 4], phrases=True, stopwords=["a"]).info().warnings
    assert warning.endswith("no effect: phrases, stopwords.")
