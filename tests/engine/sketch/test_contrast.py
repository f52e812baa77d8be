from math import log

import numpy as np
import pytest

from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.sketch.contrast import typical_words


def plainly_typical(counts, uses):
    for row, (count, own) in enumerate(zip(counts, uses, strict=True)):
        others = [c / u for at, (c, u) in enumerate(zip(counts, uses, strict=True)) if at != row]
        seen = (count, own), (sum(counts) - count, sum(uses) - own)
        ratio = 2 * sum(n * log(n / (sum(counts) * size / sum(uses))) for n, size in seen if n)
        if count >= 3 and count / own >= 2 * max(others) and ratio >= 3.84:
            return row
    return -1


@pytest.mark.parametrize("words", [2, 3, 5])
def test_typical_words_agree_with_the_formula(words):
    draw = np.random.default_rng(words)
    uses, counts = draw.integers(20, 500, words), draw.geometric(0.15, (words, 300)) - 1
    counts = counts[:, counts.any(axis=0)]
    expected = [plainly_typical(column, uses.tolist()) for column in counts.T.tolist()]
    assert typical_words(counts.astype(float), uses.astype(float)).tolist() == expected
    assert len(set(expected)) > 2


def test_every_count_is_the_number_of_its_lines(sample):
    table = sample.contrast(["duty", "tax", "tariff"], k=1)
    assert [each.key for each in table.words] == ["duty/n", "tax/n", "tariff/n"]
    for group in table.relations[:3]:
        for row, counts in (
            (None, group.counts),
            *((each, each.counts) for each in group.contexts),
        ):
            assert tuple(len(sample.lines(w, group.relation, row)) for w in table.words) == counts
    typical = {(e.context, e.typical_of) for group in table.relations for e in group.contexts}
    assert {("income", "tax/n"), ("protective", "tariff/n")} <= typical


@pytest.mark.parametrize("words", ["tax", "tax taxes", "duty tax tariff toll fee levy"])
def test_it_takes_two_to_five_words(sample, words):
    with pytest.raises(ThesaurusError, match="2 to 5"):
        sample.contrast(words.split())
