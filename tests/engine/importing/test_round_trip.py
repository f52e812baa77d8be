import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from thesaurus_gui import ACCEPTED, STATUSES, ChosenExample, Entry, Judgement, SenseDetails

SPELLINGS = [
    "happy",
    "glad",
    "tax",
    "duty",
    "Paris",
    "the",
    "café",
    "quickly",
    "word",
    "VAT",
    "007",
    "1.50",
    "TRUE",
    "o'clock",
    "-ish",
]
SPELLINGS += ["give up", "a, b; c", "=1+1", "<b>&amp;", 'say "no"', "and/or", "中文", "toll (US)"]
PIECES = [*SPELLINGS, "2024-01-02", "_x000D_", "]]>", "😀", "@a", "[x]", "a|b", "\\n"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map(" ".join)
OPTIONAL = st.just("") | TEXTS
NOTES = st.just("") | st.tuples(TEXTS, st.sampled_from([" ", "\n", "\n\n"]), TEXTS).map("".join)
# An export gives a word of unknown part of speech the one that it has in the corpus.
WORDS = st.tuples(st.sampled_from(SPELLINGS), st.sampled_from("nvar")) | st.tuples(
    st.sampled_from(["VAT", "007", "and/or", "中文"]), st.just("x")
)
LABELS = st.lists(st.sampled_from(["formal", "US", "old, rare", "=x"]), unique=True, max_size=2)


@st.composite
def entries(draw, head):
    senses = draw(st.lists(TEXTS, unique=True, max_size=3))
    words, examples, details = [], [], []
    for sense in [*senses, ""]:
        for text, pos in draw(st.lists(WORDS.filter(head.__ne__), unique=True, max_size=3)):
            judged = draw(st.sampled_from(ACCEPTED)), sense, draw(st.booleans())
            words.append(Judgement(text.lower(), pos, text, *judged, tuple(draw(LABELS))))
        for text in draw(st.lists(TEXTS, unique=True, max_size=2)):
            examples.append(ChosenExample(text, draw(OPTIONAL), sense))
        if sense:
            is_filled = any(each.sense == sense for each in (*words, *examples))
            written = draw(OPTIONAL if is_filled else TEXTS), draw(NOTES), draw(st.booleans())
            details.append(SenseDetails(sense, *written))
    note = draw(NOTES if senses or words or examples else TEXTS)
    parts = map(tuple, (senses, words, examples, details))
    status = draw(st.sampled_from(["", *STATUSES]))
    return Entry(head[0].lower(), head[1], head[0], note, *parts, status)


BOOKS = st.lists(WORDS, unique=True, min_size=1, max_size=4).flatmap(
    lambda heads: st.tuples(*map(entries, heads))
)


@pytest.mark.parametrize("accepted_only", [True, False])
@settings(max_examples=10, phases=[Phase.generate], suppress_health_check=[HealthCheck.too_slow])
@given(book=BOOKS)
def test_export_and_import_give_back_the_same_entries(blank, accepted_only, book):
    source = blank()
    source.judgements.apply(source.judgements.preview(book))
    expected = source.judgements.entries()
    assert len(expected) == len(book)
    for format, name in (("tei", "a.xml"), ("xlsx", "a.xlsx"), ("csv", "a.csv")):
        target = blank()
        source.export(target.path / name, format, k=2, accepted_only=accepted_only)
        target.import_entries(target.path / name)
        for found, wanted in zip(target.judgements.entries(), expected, strict=True):
            assert (format, *found.judgements) == (format, *wanted.judgements)
            assert found == wanted, format
