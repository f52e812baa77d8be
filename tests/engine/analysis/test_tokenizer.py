import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import sentences_of
from thesaurus_gui.engine.analysis.analyzer import LONGEST_WORD, tokenize
from thesaurus_gui.engine.analysis.sentences import LONGEST_SENTENCE
from thesaurus_gui.engine.language.language import language_of
from thesaurus_gui.engine.language.spelling import normalize


def tokens(text, language="en"):
    *_, numbers, spellings = tokenize(np.frombuffer(text.encode(), np.uint8), language_of(language))
    return [spellings[number] for number in numbers]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He didn’t, can't; she's John's", "He did n't , ca n't ; she 's John 's"),
        ("O'Brien at five o'clock", "O'Brien at five o'clock"),
        ("a long-term plan--or not...", "a long-term plan -- or not ..."),
        ("1,250.75 on 3/4 at 10:30, in 1987.", "1,250.75 on 3/4 at 10:30 , in 1987 ."),
        ("Mr. J. Doe of the U.S. and AT&T Inc.", "Mr. J. Doe of the U.S. and AT&T Inc."),
        ("(see https://example.org/a?b=1).", "( see https://example.org/a?b=1 ) ."),
        ("write to a@example.org, now", "write to a@example.org , now"),
        ("har\u00adbour ﬁeld cafe\u0301\u00a0x", "harbour field café x"),
        ("“well”—he said", '" well " — he said'),
        ("हिन्दी भाषा।", "हिन्दी भाषा ।"),
    ],
)
def test_english_tokens(text, expected):
    assert tokens(text) == expected.split()


def test_marks_inside_hebrew_and_catalan_words():
    assert tokens('צה"ל צה״ל ג׳ירפה בית־ספר ו"שלום"', "he") == [
        *('צה"ל', 'צה"ל', "ג'ירפה", "בית-ספר", "ו", '"', "שלום", '"')
    ]
    assert tokens("l'intel·lecte", "ca") == ["l'", "intel·lecte"]


def test_french_elisions():
    assert tokens("L’histoire qu'il lit aujourd'hui", "fr") == [
        *("L'", "histoire", "qu'", "il", "lit", "aujourd'hui")
    ]


def test_an_overlong_token_is_no_word():
    assert tokens(f"a {'x' * (LONGEST_WORD + 1)} b") == ["a", "…", "b"]


@given(
    st.text("abnstWw AZé中😀1.,'’-@:/&\n", max_size=60) | st.text("ab ", max_size=90),
    st.sampled_from(["en", "fr", "de"]),
)
def test_tokens_cover_the_text_and_are_numbered_as_a_dictionary_would(text, language):
    data = text.encode()
    starts, ends, numbers, spellings = tokenize(
        np.frombuffer(data, np.uint8), language_of(language)
    )
    written = [data[start:end].decode() for start, end in zip(starts, ends, strict=True)]
    assert "".join(written) == "".join(text.split())
    distinct = list(dict.fromkeys(written))
    assert numbers.tolist() == [distinct.index(token) for token in written]
    assert [*spellings] == [normalize(token) for token in distinct]


@given(st.text(max_size=80))
def test_any_text_can_be_analysed(text):
    assert all(form for sentence in sentences_of(text) for form, _ in sentence)


@pytest.mark.parametrize(
    "sentences",
    [
        ["It rained. ", "It stopped! ", "Did it?"],
        ["Mr. Smith met Dr. J. Jones in the U.S. in May. ", "They left."],
        ["He joined Acme Inc. ", "The firm grew."],
        ['"Go!" he said. ', '"Why?" ', "She went."],
        ["A hard-wrapped\nline goes on in\nLondon\n\n", "a new paragraph"],
        ["OIL PRICES RISE\n", "Traders said so."],
        ["first line of a story\n  that goes on\n      ", "Next paragraph"],
        ["the cat sat. ", "the dog ran."],
    ],
)
def test_sentences(sentences):
    found = [[form for form, _ in sentence] for sentence in sentences_of("".join(sentences))]
    assert found == [tokens(sentence) for sentence in sentences]


def test_an_overlong_sentence_is_split():
    lengths = [len(sentence) for sentence in sentences_of("word " * (LONGEST_SENTENCE + 7))]
    assert lengths == [LONGEST_SENTENCE, 7]
