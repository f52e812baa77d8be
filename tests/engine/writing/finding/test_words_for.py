"""Finding a word from its description, or from its shape alone."""

from functools import partial

import pytest

from benchmarks.descriptions import RARE_WORDS, read_descriptions, shares_found
from thesaurus_gui import ThesaurusError, has_definitions
from thesaurus_gui.engine.reference import definitions
from thesaurus_gui.engine.reference.offensive import is_listed
from thesaurus_gui.engine.writing.finding.description import LONGEST_DESCRIPTION
from thesaurus_gui.engine.writing.finding.words_for import MOST_DESCRIBED
from thesaurus_gui.engine.writing.shape import WordShape


def words(thesaurus, description="", k=10, model=False, **options):
    return [each.word for each in thesaurus.words_for(description, k, model=model, **options)]


@pytest.fixture(params=[False, True], ids=["plain", "models"])
def model(request):
    if request.param:
        request.getfixturevalue("sentence_models")
    return request.param


@pytest.fixture
def tiny(build):
    return build("The glorp was a vixen. A glorp saw the glove. The glorp ran from Glasgow. " * 3)


@pytest.fixture
def german(build):
    return build("Das Glück ist groß. Der Glaube und das Glück bleiben. " * 3, language="de")


@pytest.mark.parametrize(
    ("description", "word"),
    [
        ("fear of heights", "acrophobia"),
        ("unable to be corrected", "incorrigible"),
        ("a person who collects stamps", "philatelist"),
        ("What is the word for a female fox?", "vixen"),
        ("not able to be seen", "invisible"),
        ("a photo you take of yourself", "selfie"),
        ("the cold season of the year", "winter"),
    ],
)
def test_rare_and_everyday_words_are_found(general, sentence_models, description, word):
    assert word in words(general, description, 5, True)


def test_the_goals_on_descriptions_that_people_wrote(general, sentence_models, data):
    rows = read_descriptions(data / "gold" / "descriptions-dev.tsv")
    shares = shares_found(rows, lambda description: words(general, description, 10, True))
    assert shares["hill"][1] >= 0.74 and shares["thorat"][1] >= 0.46


def test_without_the_models_the_answers_are_still_useful(general, no_models):
    shares = shares_found(read_descriptions(RARE_WORDS), partial(words, general, model=True))
    assert min(in_ten for _, in_ten, _ in shares.values()) >= 0.45
    assert words(general, "qzxv wvvq") == words(general, "of the") == []


def test_the_best_come_first_each_once_and_none_from_the_description(general, model):
    found = general.words_for("Colours of the leaves in autumn", 200, model=model)
    scores, spellings = [each.score for each in found], [each.word.lower() for each in found]
    assert scores == sorted(scores, reverse=True) and 0 < sum(scores) <= 1
    assert len(set(spellings)) == 200
    assert {"colour", "color", "leaf", "autumn"}.isdisjoint(spellings)


def test_a_word_comes_with_the_sense_that_fits(general, model):
    def bank(description):
        return general.words_for(description, 1, model=model, like="bank")[0]

    river, money = bank("sloping land beside a river"), bank("an institution that lends money")
    assert river.pos == money.pos == "n" and river.sense != money.sense
    if has_definitions():
        assert "water" in river.definition and "financial" in money.definition


def test_without_wordnet_there_is_no_definition(general, monkeypatch):
    monkeypatch.setattr(definitions, "find_wordnet", lambda: None)
    [found] = general.words_for("fear of heights", 1, model=False, like="acro*")
    assert (found.word, found.definition) == ("acrophobia", None)


def test_a_marked_word_has_its_label(general):
    [found] = general.words_for("very drunk", 1, model=False, like="sozzled")
    assert "informal" in found.labels


@pytest.mark.parametrize("description", ["a black person", "excrement", "to have sex", ""])
def test_nothing_offensive_is_offered(general, model, description):
    found = general.words_for(description, 300, model=model, like="*" if description else "?u?k*")
    assert len(found) > 50
    assert not [each for each in found if is_listed(each.word) or "offensive" in each.labels]


def test_the_masked_model_does_not_guess_about_a_group_of_people(general, sentence_models):
    assert {"rapist", "victim", "dog"}.isdisjoint(
        word
        for description in ("a homosexual man", "a black person", "a person from China")
        for word in words(general, description, 20, True)
    )


def test_no_latin_names_are_offered(general, model):
    found = words(general, "a genus of small beetles", 100, model)
    assert not [word for word in found if word.startswith("genus") or word.endswith("idae")]
    assert all(map(str.islower, found))


@pytest.mark.parametrize(("spelling", "own"), [("us", {"odor"}), ("gb", {"odour"}), ("auto", None)])
def test_one_of_two_spellings_is_listed(general, spelling, own):
    twins = {"odor", "odour"}.intersection(words(general, "a smell", 50, spelling=spelling))
    assert len(twins) == 1 and own in (None, twins)


def test_a_filter_holds_for_the_spelling_that_is_shown(general):
    assert "colour" in words(general, like="col*r", spelling="gb")
    assert words(general, like="colour", spelling="us") == []


@pytest.mark.parametrize("description", ["", "to shine"])
@pytest.mark.parametrize(
    "shape", [{"like": "gl*"}, {"rhymes": "night", "syllables": 2}, {"like": "* up"}]
)
def test_filters_apply_before_the_limit(general, description, shape):
    every = words(general, description, 0, **shape)
    assert len(every) > 50 and all(map(WordShape(**shape).admits, every))
    assert words(general, description, 7, **shape) == every[:7]


def test_a_filter_keeps_the_order_of_the_whole_list(general):
    every = words(general, "to shine", 0)
    kept = [word for word in every if word.startswith("g")]
    assert len(every) == MOST_DESCRIBED and words(general, "to shine", len(kept), like="g*") == kept


def test_with_no_description_the_commonest_come_first(general):
    assert set(words(general, k=3, like="gl*")) == {"glass", "glad", "global"}
    assert words(general, k=1, like="b?") == ["be"]
    assert {"delight", "midnight"} <= set(words(general, rhymes="night", syllables=2))


def test_a_description_does_not_depend_on_the_corpus(general, tiny, model):
    asked = partial(words, description="fear of heights", model=model, spelling="us")
    assert asked(tiny) == asked(general)


def test_a_pattern_also_finds_the_words_of_the_corpus(tiny):
    found = words(tiny, k=0, like="gl*")
    assert found.index("glass") < found.index("glorp") and found.count("glove") == 1


def test_another_reference_limits_the_words(tiny, tmp_path):
    path = tmp_path / "th_en_US.dat"
    path.write_text("UTF-8\ngleam|1\n(verb)|shine\nfox|1\n(noun)|tod\n")
    assert words(tiny, like="gl*", reference="none") == ["glorp", "glove"]
    assert words(tiny, like="gl*", reference=path) == ["glorp", "glove", "gleam"]
    assert words(tiny, "a female fox", 1, reference="none") == ["vixen"]
    assert words(tiny, "to shine", 1, reference=path) == ["gleam"]


def test_another_language_has_patterns_but_no_descriptions(german):
    assert words(german, like="GLU*") == ["Glück"]
    assert words(german, like="gl*") == ["Glück", "Glaube"]
    with pytest.raises(ThesaurusError, match="only in English"):
        words(german, "Angst vor Höhen")


@pytest.mark.parametrize(
    ("description", "k", "problem"),
    [
        (" ", 5, "Describe the word"),
        ("?!", 5, "has no words"),
        ("a" * (LONGEST_DESCRIPTION + 1), 5, "at most 300 characters"),
        ("a fox", -1, "Cannot list"),
    ],
)
def test_bad_requests_are_refused(general, description, k, problem):
    with pytest.raises(ThesaurusError, match=problem):
        words(general, description, k)


@pytest.mark.parametrize(
    "description", ["fox {0} <mask> </s>", "fox \ud800\0", "fox " + "🦊" * 290, "fox\n" * 75]
)
def test_odd_text_is_only_text(general, model, description):
    assert len(words(general, description, 3, model)) == 3
