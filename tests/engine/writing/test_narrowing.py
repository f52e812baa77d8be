import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import UnknownWord


@pytest.mark.parametrize("model", [False, True])
def test_a_narrowed_list_is_the_whole_list_without_the_other_words(general, request, model):
    if model:
        request.getfixturevalue("sentence_models")
    sentence = "She [walked] to the door."
    whole = general.suggest(sentence, k=0, model=model).replacements
    expected = [(e.text, e.score) for e in whole if e.text[0] == "s" and e.text.endswith("ed")]
    found = general.suggest(sentence, k=8, model=model, like="s*ed").replacements
    assert [(each.text, each.score) for each in found] == expected[:8]
    assert not {each.text for each in found} <= {each.text for each in whole[:20]}


def test_narrowed_choices_reach_deeper(general):
    def words(**shape):
        return {
            c.word.display for group in general.choices("walk/v", **shape) for c in group.choices
        }

    narrowed = words(like="s*")
    assert all(each.startswith("s") for each in narrowed)
    assert narrowed > {each for each in words() if each.startswith("s")}
    assert words(like="zzz*") == set()


def test_the_writer_s_spelling_is_what_is_narrowed(general):
    groups = general.choices("hue", spelling="gb", like="*our")
    assert "colour" in {choice.word.display for group in groups for choice in group.choices}


@pytest.mark.parametrize("reference", [None, "none"])
def test_a_description_is_not_taken_for_a_misspelt_phrase(general, reference):
    with pytest.raises(UnknownWord) as error:
        general.choices("fear of heights", reference=reference)
    assert not error.value.suggestions and "Did you mean" not in str(error.value)


def test_a_misspelt_phrase_keeps_its_other_words(build):
    with pytest.raises(UnknownWord) as error:
        build(KITCHEN).choices("kick the buckit")
    assert error.value.suggestions[0] == "kick the bucket"
