import pytest

from tests.helpers import KITCHEN, PLAIN, counts_of, invented_text, row
from thesaurus_gui import Contexts, Filter, ThesaurusError, UnknownWord
from thesaurus_gui.engine.language.overused import OVERUSED_ADVERBS
from thesaurus_gui.engine.settings.building import Settings
from thesaurus_gui.engine.words.units import UnitNamer


def test_headwords_are_lemmas_of_content_words(build):
    thesaurus = build(
        "The taxes on the building were not 12 pounds. They are building a copper mine."
    )
    assert counts_of(thesaurus) == dict.fromkeys(
        ["tax/n", "building/n", "pound/n", "build/v", "copper/n", "mine/n"], 1
    )


def test_forms_as_units(build):
    assert counts_of(build("The taxes went up. The tax went up.", unit="form")) == {
        "went/v": 2,
        "tax/n": 1,
        "taxes/n": 1,
    }


def test_plain_analysis_has_lemmas_and_a_stop_list(build):
    thesaurus = build("Die Häuser und das Haus stehen.", language="de", analyzer="plain")
    assert counts_of(thesaurus) == {"haus/x": 2, "stehen/x": 1}
    assert thesaurus.word("Häusern").word == "haus"


def test_names_keep_their_spelling(sample):
    found = [sample.word(text) for text in ("nato", "MARCH/n", "american/a", "congress", "tax")]
    assert [(word.display, word.is_name) for word in found] == [
        ("NATO", True), ("March", True), ("American", False), ("Congress", True), ("tax", False),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Taxes", "tax/n"),
        (" taxes/V ", "tax/v"),
        ("went", "go/v"),
        ("building/n", "building/n"),
        ("tariﬀs", "tariff/n"),
    ],
)
def test_what_a_person_types(sample, typed, key):
    assert sample.word(typed).key == key


def test_completions_put_frequent_words_first(sample):
    found = sample.completions("Gov", 3)
    assert found[0].word == "government"
    assert [w.count for w in found] == sorted((w.count for w in found), reverse=True)
    assert sample.completions("went")[0].key == "go/v"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("tomatto", "Did you mean: tomato"),
        ("onions", "fell below the minimum count of 2: it occurs once"),
        ("the", "stop list"),
        ("soup/v", "Try: soup/n"),
        ("", "is not in this thesaurus"),
        ("a\nb/\t", "is not in this thesaurus"),
    ],
)
def test_an_unknown_word_gets_its_reason(build, typed, message):
    with pytest.raises(UnknownWord, match=message):
        build(KITCHEN, min_count=2).neighbors(typed)


def test_a_stop_list_replaces_the_built_in_one(build):
    found = counts_of(build("The soup is hot. The stews are hot.", stopwords=["Stew", "hot"]))
    assert found == {"be/v": 2, "soup/n": 1}


def test_lemma_corrections(build):
    text = "The colours faded. The color faded. He ground the axes."
    found = counts_of(build(text, corrections={"colour": "color", "axes/n": "axe"}))
    assert (found["color/n"], found["axe/n"]) == (2, 1)


def test_duplicate_sentences(build):
    texts = {
        "a.txt": "The soup boiled. The stew burned.",
        "b.txt": "THE SOUP BOILED.\n\nThe soup cooled.",
    }
    assert counts_of(build(texts))["soup/n"] == 3
    thesaurus = build(texts, drop_duplicates=True)
    assert counts_of(thesaurus)["soup/n"] == len(thesaurus.examples("soup")) == 2
    assert thesaurus.info().sentences == 3


def test_a_listed_term_is_a_word_like_any_other(build):
    text = (
        "The bank raised the high interest rates. The bank raised the high price. "
        "An interest rate fell. The rate fell. The bill of rights has passed. "
        "It lost interest. Rates rose."
    )
    thesaurus = build(text, terms=["Interest rate", "bill of rights", "no such thing", "price"])
    found = counts_of(thesaurus)
    assert (found["interest rate/n"], found["rate/n"], found["interest/n"]) == (2, 2, 1)
    assert row(thesaurus, "Interest Rates", "grammar") == {
        ("object-of", "raise"): 1, ("has-adjective", "high"): 1, ("subject-of", "fall"): 1,
    }  # fmt: skip
    assert row(thesaurus, "bill of rights", "grammar") == {("subject-of", "pass"): 1}
    assert row(thesaurus, "high", "bigram")["right:1", "interest rate"] == 1
    assert thesaurus.neighbors("price", "cosine-ppmi")[0].word == "interest rate"
    marked = {e.text[slice(*e.keyword)] for e in thesaurus.examples("interest rate")}
    assert marked == {"interest rates", "interest rate"}


def test_the_longest_term_wins(build):
    thesaurus = build(
        "new york city and new york", terms=["new york", "new york city", "york city"], **PLAIN
    )
    assert counts_of(thesaurus) == {"and/x": 1, "new york/x": 1, "new york city/x": 1}


def test_phrases_are_found(build):
    text = "They left New York. The interest rates rose. An interest rate fell.\n" * 6
    thesaurus = build(text + invented_text(0, 300), phrases=True)
    terms = {
        word.display: (word.count, word.is_name) for word in thesaurus.words() if " " in word.word
    }
    assert terms == {"New York": (6, True), "interest rate": (12, False)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("The soup boiled.", "No word reaches the minimum count of 5"),
        ("the of 12 !", "no words other"),
    ],
)
def test_a_corpus_without_headwords(build, text, message):
    with pytest.raises(ThesaurusError, match=message):
        build(text, min_count=5)


def test_another_language_under_the_english_analyser(build):
    german = "Der Bäcker trägt das frische Brot zum Markt, und die Kinder kaufen es gern am Morgen."
    assert "the option language" in build(german).info().warnings[0]
    assert build(german, language="de").info().warnings == build(KITCHEN).info().warnings == []


@pytest.mark.parametrize(
    ("form", "tag", "usual", "name"),
    [
        ("generate", "JJ", "VB", "generate/v"),  # The dictionary has no such adjective.
        ("run", "NN", "VB", "run/n"),
        ("Holy", "NNP", "JJ", "holy/a"),
        ("Sales", "NNPS", "NNS", "sale/n"),
        ("mid-1980s", "NNS", "NNS", "(number)/-"),
        ("XIV", "NNP", "NNP", "xiv/-"),
        ("Co.", "NNP", "NNP", "co/n"),
    ],
)
def test_slips_of_the_tagger_make_no_words(form, tag, usual, name):
    assert UnitNamer(Settings(), lambda spelling: (usual, 100))(form, tag, count=5) == name


def test_a_common_noun_that_is_often_part_of_a_name_is_no_name(build):
    thesaurus = build("They crossed the Hudson River. " * 6 + "They crossed a river. " * 3)
    assert (thesaurus.word("river").is_name, thesaurus.word("hudson").is_name) == (False, True)


def test_spellings_that_are_written_in_two_ways_are_counted_together(build):
    lexicon = build("Words were defined. " * 3 + "Words were deﬁned. " * 2)._model.lexicon
    [form] = lexicon.forms.find_all("defined")
    assert lexicon.form_counts[form] == 5


def test_a_rare_misspelling_offers_the_usual_one(build):
    thesaurus = build("The government fell. " * 3 + "The goverment fell.", min_count=2)
    with pytest.raises(UnknownWord, match="below the minimum") as caught:
        thesaurus.word("goverment")
    assert caught.value.suggestions == ("government",)


def test_an_adjective_that_always_has_a_capital_keeps_it(build):
    assert build("She likes the old English towns. " * 6).word("english/a").display == "English"


def test_the_stems_of_negated_verbs_are_no_words(build):
    words = {each.word for each in build("It ain't so. I shan't go. We won't stay.").words()}
    assert not words & {"ai", "sha", "wo"}


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"language": "xx"}, "stop list"),
        ({"language": "xx", "stopwords": []}, "no dictionary of lemmas"),
        ({"analyzer": "plain", "grammar": "[a / b]\n1:NN 2:VB"}, "no parts of speech"),
        ({"terms": ["the cat", "no such"]}, "term 'no such'."),
    ],
)
def test_settings_that_do_nothing_get_a_warning(build, options, warning):
    [found] = build("The cat sat on the mat.", **options).info().warnings
    assert warning in found


@pytest.mark.parametrize(
    ("word", "cause"), [("said", "stop list"), ("black cat", "the option phrases")]
)
def test_a_miss_names_its_cause(build, word, cause):
    with pytest.raises(UnknownWord, match=cause):
        build("She said that the black cat sat.", stopwords={"said"}).word(word)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("el", "Ο δρόμος και η πόλη είναι από πέτρα.", "δρόμος πέτρα πόλη"),
        ("he", "זה לא ספר של ילד, אבל הוא ספר.", "ילד ספר"),
        ("tr", "Bazı şey IŞIK ve ışık, İstanbul için.", "istanbul ışık"),
    ],
)
def test_our_own_stop_lists_and_the_turkish_i(build, language, text, expected):
    thesaurus = build(text, language=language)
    assert sorted(word.word for word in thesaurus.words()) == expected.split()
    assert language != "tr" or thesaurus.word("İstanbul").count == 1


def test_german_nouns_keep_their_capitals_and_are_no_names(build):
    thesaurus = build(
        "Die Häuser stehen, und das Haus steht in den USA.", language="de", analyzer="plain"
    )
    assert {(w.display, w.is_name) for w in thesaurus.words()} == {
        ("Haus", False),
        ("USA", False),
        ("stehen", False),
    }


def test_a_term_is_spelt_as_it_was_listed(build):
    thesaurus = build("We use C++ and get an I/O error.", terms=["C++", "I/O errors"])
    assert [thesaurus.word(each).word for each in ("C++", "I/O errors")] == ["c++", "i/o errors"]


def test_english_in_capitals_is_english(build):
    assert not build(KITCHEN.upper()).info().warnings


def test_a_word_is_accepted_wherever_its_text_is(build):
    thesaurus = build(KITCHEN)
    soup, stew, order = map(thesaurus.word, ("soup", "stew", "order/v"))
    for limit in (
        {"allowed": Filter(among=[stew])},
        {"contexts": Contexts(focus_words=[soup, stew])},
    ):
        assert [each.word for each in thesaurus.neighbors(soup, "l1", **limit)] == ["stew"]
    assert thesaurus.examples(soup, "object-of", order)[0].text == "The guest ordered the soup."
    assert thesaurus.estimate(soup, "object-of", order) == thesaurus.estimate(
        soup, "object-of", "order/v"
    )
    assert len(thesaurus.completions("s", 0)) > 1


def test_a_table_may_have_words_that_end_like_a_part_of_speech(from_counts):
    thesaurus = from_counts(["a", "b"], **{"boost/v": (2, 1), "boost/n": (1, 2)})
    assert [each.word for each in thesaurus.neighbors("boost/v", "l1")] == ["boost/n"]


def test_stop_words_can_be_kept(build):
    text = "However, the plan failed. The coal mine closed. It was very cold. He just left."
    text += " It is a just cause."
    thesaurus = build(text, keep=OVERUSED_ADVERBS)
    assert {"however/r", "very/r", "just/r", "mine/n"} <= counts_of(thesaurus).keys()
    assert "just/a" not in counts_of(thesaurus)
    assert row(thesaurus, "however", "grammar") == {("adverb-of", "fail"): 1}
    assert row(thesaurus, "very", "grammar") == {("adverb-of", "cold"): 1}
    assert counts_of(build(text, keep=["Just"])).keys() >= {"just/r", "just/a"}
