import pytest

from thesaurus_gui import OtherLanguage


@pytest.mark.parametrize(
    ("sentence", "language"),
    [
        ("Das Wetter ist heute sehr [schön].", "de"),
        ("La maison est [belle].", "fr"),
        ("오늘은 날씨가 [정말] 좋습니다.", "ko"),
    ],
)
def test_another_language_is_refused_by_name(general, sentence, language):
    for ask in (general.suggest, general.review):
        with pytest.raises(OtherLanguage) as refusal:
            ask(sentence)
        assert refusal.value.language == language


@pytest.mark.parametrize("text", ["", "42", "naïve", "He ordered a crème brûlée.", "Aweesome!"])
def test_odd_english_is_not_refused(general, text):
    general.check_language(text)


def test_english_is_refused_only_where_the_thesaurus_is_not_english(build):
    german = build("Der Hund schläft.", language="de", analyzer="plain")
    german.check_language("Gestern regnete es stundenlang.")
    with pytest.raises(OtherLanguage, match="in English"):
        german.review("The weather was lovely all through the week.")


def test_markup_does_not_decide_the_language(general, build):
    code = (
        "```python\n"
        + "for line in file: print(line, end=None) if line else stop()\n" * 200
        + "```"
    )
    german_text = f"{code}\nGestern regnete es stundenlang, und niemand ging hinaus.\n{code}"
    build("Der Hund schläft.", language="de", analyzer="plain").check_language(german_text)
    with pytest.raises(OtherLanguage, match="in German"):
        general.review(german_text)
    comment = "<!-- " + "Gestern regnete es stundenlang. " * 200 + "-->"
    assert general.review(f"{comment}\nIt rained all day.\n{comment}").words == 4
