import pytest

from thesaurus_gui import ThesaurusError, UnknownWord

PHRASES = [
    *(f"a {a} {n}" for a in ("bright", "clever") for n in ("pupil", "scholar")),
    *(f"an intelligent {n}" for n in ("pupil", "scholar")),
    *(f"a {a} {n}" for a in ("bright", "vivid", "dazzling") for n in ("lamp", "flame")),
    *("a young student", "a young pupil", "a young scholar", "a warm glow", "a warm lamp"),
]
TEXT = 3 * " ".join(
    [
        *(f"They saw {phrase}." for phrase in PHRASES),
        *(f"She taught the {n}." for n in ("student", "pupil", "scholar", "child", "children")),
        *(f"He lit the {n}." for n in ("glow", "lamp", "flame")),
        *(f"We {v} the money." for v in ("take", "took", "steal", "stole", "grab", "grabbed")),
        *(f"The bank cut the {n}." for n in ("interest rate", "tax", "exchange rate")),
        "",
    ]
)


@pytest.fixture
def thesaurus(build):
    return build(TEXT, terms=["interest rate", "exchange rate"])


def sentences(thesaurus, sentence, **options):
    return {r.word.word: r.sentence for r in thesaurus.suggest(sentence, **options).replacements}


def test_the_sentence_decides_even_where_the_pair_was_never_seen(thesaurus):
    def order(sentence):
        found = sentences(thesaurus, sentence, k=0)
        return [word for word in found if word in ("clever", "vivid")]

    assert order("It was a [bright] student.") == ["clever", "vivid"]
    assert order("It was a [bright] glow.") == ["vivid", "clever"]


@pytest.mark.parametrize(
    ("sentence", "word", "expected"),
    [
        ("They saw a [bright] pupil.", "intelligent", "They saw an intelligent pupil."),
        ("An [intelligent] pupil came.", "clever", "A clever pupil came."),
        ("A “[bright]” pupil came.", "intelligent", "An “intelligent” pupil came."),
        ("THEY SAW A [BRIGHT] PUPIL.", "intelligent", "THEY SAW AN INTELLIGENT PUPIL."),
        ("They saw the idea [bright].", "intelligent", "They saw the idea intelligent."),
        ("Vitamin A [bright] pupils.", "intelligent", "Vitamin A intelligent pupils."),
        ("He is the [brightest] pupil.", "intelligent", "He is the most intelligent pupil."),
        ("[Pupils] came.", "child", "Children came."),
        ("Él 😀 [took] the money.", "steal", "Él 😀 stole the money."),
        ("She has [taken] the money.", "steal", "She has stolen the money."),
        ("She is [taking] the money.", "grab", "She is grabbing the money."),
        ("The bank cut [interest rates].", "tax", "The bank cut taxes."),
        ("The bank cut a [tax].", "interest rate", "The bank cut an interest rate."),
        ("[Taxes] were cut.", "exchange rate", "Exchange rates were cut."),
    ],
)
def test_a_replacement_is_written_to_match(thesaurus, sentence, word, expected):
    assert sentences(thesaurus, sentence, k=0)[word] == expected


def test_a_click_chooses_the_word_and_brackets_are_then_text(thesaurus):
    sentence = "The [old] bank cut interest rates, zork."
    words = thesaurus.sentence_words(sentence)
    assert [(w.text, w.word and w.word.word) for w in words] == [
        *(("The", None), ("old", None), ("bank", "bank"), ("cut", "cut")),
        *(("interest rates", "interest rate"), ("zork", None)),
    ]
    term = words[4]
    for at in (term.start, term.start + 10, term.end):
        found = thesaurus.suggest(sentence, at, k=2)
        assert (found.word, found.start, found.end) == (term.word, term.start, term.end)
        assert len(found.replacements) == 2
    assert thesaurus.sentence_words("") == []


def test_opposites_are_left_out(sample):
    assert "bad" in {each.word for each in sample.neighbors("good", k=0)[:60]}
    assert "bad" not in sentences(sample, "It is a [good] law.", k=0)


def test_a_noun_that_the_corpus_never_makes_plural_stays_as_it_is(sample):
    found = sentences(sample, "We need the [facts].", k=0)
    assert found["information"] == "We need the information."
    assert found["circumstance"] == "We need the circumstances."


def test_manuscript_counts_include_its_rare_words(thesaurus, build):
    manuscript = build("A clever boy met a boy.", min_count=2)
    found = thesaurus.suggest("It was a [bright] pupil.", k=0, manuscript=manuscript).replacements
    assert {r.word.word: r.manuscript_count for r in found if r.manuscript_count} == {"clever": 1}


def test_with_forms_only_those_of_the_same_inflection(build):
    found = sentences(build(TEXT, unit="form"), "We [took] the money.")
    assert {"stole", "grabbed"} <= found.keys() and not {"take", "steal", "grab"} & found.keys()


@pytest.mark.parametrize("unit", ["lemma", "form"])
def test_the_reference_vouches_for_a_word_in_any_form(build, unit):
    best = build(TEXT, unit=unit).suggest("They [bought] two houses.").replacements[0]
    assert (best.text, best.strong) == ("purchased", True)


def test_the_words_of_a_short_text_are_not_taken_for_too_common(thesaurus):
    found = sentences(thesaurus, "It was a [bright] pupil.", model=False)
    assert {"vivid", "dazzling", "intelligent", "clever"} <= found.keys()


def test_without_tags_only_forms_that_the_corpus_has(build):
    found = sentences(build(TEXT, analyzer="plain"), "We [took] the money.", k=0)
    assert found["steal"] == "We stole the money." and "tax" not in found


def test_another_language_gets_dictionary_forms(build):
    german = build("Der Hund frisst gern. Der Kater frisst gern. Wir lesen.", language="de")
    assert sentences(german, "Der [Hund] frisst gern.")["kater"] == "Der Kater frisst gern."


@pytest.mark.parametrize(
    ("sentence", "at", "message"),
    [
        ("", None, "square brackets"),
        ("A [] pupil", None, "square brackets"),
        ("A [bright] [pupil]", None, "exactly one"),
        ("A [bright pupil]", None, "Mark one word"),
        ("A [,] pupil", None, "no word at"),
        ("A bright pupil", 99, "no word at"),
        ("A bright pupil", -1, "no word at"),
    ],
)
def test_mistakes(thesaurus, sentence, at, message):
    with pytest.raises(ThesaurusError, match=message):
        thesaurus.suggest(sentence, at)


def test_words_without_an_entry(thesaurus, from_counts):
    with pytest.raises(UnknownWord, match="Did you mean: bright"):
        thesaurus.suggest("A [brigt] pupil")
    with pytest.raises(UnknownWord, match="function word"):
        thesaurus.suggest("[The] pupil")
    with pytest.raises(ThesaurusError, match="loaded from counts"):
        from_counts(["purr"], cat=[9], dog=[5]).suggest("A [cat].")


def test_a_word_that_the_corpus_never_compares_is_not_compared(build):
    thesaurus = build(TEXT + "They saw a previous pupil. " * 60)
    assert "previous" in sentences(thesaurus, "He is a [bright] pupil.", k=0)
    assert "previous" not in sentences(thesaurus, "He is the [brightest] pupil.", k=0)


@pytest.mark.parametrize(
    ("sentence", "at", "marked"),
    [
        ("He came at once.", 12, "at once"),
        ("Of course the door was shut.", 4, "Of course"),
        ("He came at once.", (11, 15), "once"),
        ("She laughed a lot.", (12, 17), "a lot"),
        ("We met at last night's party.", 11, "last"),
    ],
)
def test_a_cursor_takes_a_set_phrase_and_a_selection_itself(general, sentence, at, marked):
    found = general.suggest(sentence, at)
    assert sentence[found.start : found.end] == marked


def test_a_phrase_that_opens_with_a_preposition_is_an_adverb(general):
    assert general.suggest("They came [in time].").word.pos == "r"
