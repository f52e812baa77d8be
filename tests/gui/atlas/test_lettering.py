import numpy as np
import pytest

from thesaurus_gui import Atlas, AtlasTheme, AtlasWord, Field, FieldValue
from thesaurus_gui.gui.atlas.models.glance import _about_field
from thesaurus_gui.gui.atlas.models.lettering import Lettering
from thesaurus_gui.gui.atlas.models.sides import halves


def clumps(seed, size=300, count=12):
    rng = np.random.default_rng(seed)
    themes = np.arange(size) % count
    places = rng.uniform(-0.9, 0.9, (count, 2))[themes] + rng.normal(0, 0.04, (size, 2))
    texts = ["x" * length for length in rng.integers(2, 14, size)]
    words = (
        AtlasWord(text, "n", 1, text, False, *place, theme, ())
        for text, place, theme in zip(texts, places, themes, strict=True)
    )
    members = (tuple(np.flatnonzero(themes == n)) for n in range(count))
    labelled = (AtlasTheme(n, f"{texts[n]}, {texts[-n]}", (), m, 1) for n, m in enumerate(members))
    return Atlas(tuple(words), tuple(labelled))


def size_of(text):
    lines = text.split("\n")
    return 7 * max(map(len, lines)), 15 * len(lines)


@pytest.mark.parametrize("seed", range(4))
def test_labels_never_overlap_and_zooming_in_brings_more(seed):
    lettering, counts = Lettering.of(clumps(seed), size_of, size_of), []
    for zoom in np.geomspace(30, 60_000, 60):
        words, titles = (
            each.boxes_at(zoom, np.zeros(2), np.flatnonzero(each.zooms <= zoom))
            for each in (lettering.words, lettering.titles)
        )
        boxes = np.vstack([words, titles[: len(titles) * (zoom < lettering.last_title_zoom)]])
        left, top, right, bottom = boxes.T
        meets = (left[:, None] < right) & (top[:, None] < bottom)
        assert (meets & meets.T).sum() == len(boxes), zoom
        counts.append((len(titles), len(words)))
    assert counts[0][0] > 0 == counts[0][1] and counts[-1] == (12, 300)
    assert (np.diff(counts, axis=0) >= 0).all()


def field(name, sizes, first=""):
    values = tuple(FieldValue(value, 1, tokens) for value, tokens in sizes.items())
    return Field(name, values, first=first)


def test_a_field_with_many_values_is_summed_up():
    values = dict.fromkeys(map(str, range(1900, 1960)), 1)
    [titles] = _about_field(field("title", values)).mentions
    assert titles.text == "60 values, all different"
    years = _about_field(field("year", values, first="1900")).mentions
    assert (years[0].text, [each.figure for each in years]) == ("1900 to 1911", ["12"] * 5)


def test_halves_go_by_the_amount_of_text():
    years = field("year", {"1890": 10, "1895": 35, "1900": 15, "1910": 40}, first="1890")
    names = field("document", {"a.txt": 50, "b.txt": 20, "c.txt": 30})
    assert halves([names, years]) == [("year 1890 to 1895", 'year>="1890" and year<="1895"')]
    assert halves([names]) == [("the first half", "")]
    assert halves([field("year", {"1890": 95, "1900": 5}, first="1890")]) == []
    assert halves([field("document", {"a.txt": 95})]) == []
