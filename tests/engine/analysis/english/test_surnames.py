import pytest

from tests.helpers import counts_of


def test_a_surname_is_a_name_throughout_its_document(build):
    thesaurus = build("Mr. Bright spoke. Bright and Cobden were friends. The light was bright.")
    assert [example.text for example in thesaurus.examples("bright/a")] == ["The light was bright."]
    name = thesaurus.word("bright/n")
    assert (name.display, name.count, name.is_name) == ("Bright", 2, True)


@pytest.mark.parametrize(
    "frame", ["Mrs {} spoke.", "We met Dr. {} today.", "Ask Miss Mary {}.", "Then Cobden {} left."]
)
def test_any_common_word_may_be_a_surname(build, frame):
    names = ["Brown", "Young", "Small", "Little", "Strong", "Swift", "Sharp", "Green", "Wise"]
    common = " ".join(f"The road was {name.lower()}." for name in names)
    counts = counts_of(build(f"{' '.join(map(frame.format, names))} {common} {common}"))
    for word in map(str.lower, names):
        assert (counts.get(f"{word}/n"), counts[f"{word}/a"]) == (1, 2), word


def test_a_surname_is_not_inflected(build):
    counts = counts_of(build("Mr. Banks met Mrs. Drew. The banks drew money. Banks are rich."))
    assert (counts["drew/n"], counts["draw/v"]) == (1, 1)
    assert counts["banks/n"] >= 1


def test_the_adjective_keeps_its_capital_at_the_start_of_a_sentence(build):
    texts = {
        "a.txt": "Mr. Bright spoke. Bright sunlight filled the room. It was bright.",
        "b.txt": "Bright and cold was the day. It was bright.",
    }
    counts = counts_of(build(texts))
    assert (counts["bright/n"], counts["bright/a"]) == (1, 4)


def test_a_pasted_surname_is_no_adjective(build):
    thesaurus = build("Mr. Bright spoke. The light was bright. The day was bright.")
    words = thesaurus.sentence_words("Mr. Bright is bright.")
    assert [each.word.key for each in words[1::2]] == ["bright/n", "bright/a"]
