import pytest

from tests.helpers import counts_of, sentences_of


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("She lov'd, cry'd, stop'd and wander’d", "She loved , cried , stopped and wandered"),
        ("He'd say Mark'd go", "He 'd say Mark 'd go"),
        ("The maſter didn´t", "The master did n't"),
        ("Thanks, @frost_watch @ home", "Thanks , @frost_watch @ home"),
        ("See p. 4 and No. 7", "See p. 4 and No. 7"),
        ("I said no. Then art.", "I said no . | Then art ."),
        ("'d @", "' d @"),
    ],
)
def test_tokens(text, forms):
    sentences = (" ".join(form for form, _ in each) for each in sentences_of(text))
    assert " | ".join(sentences) == forms


def test_examples_show_the_text_as_written(build):
    [example] = build("He didn´t say that ſhe lov'd it.").examples("love")
    assert example.text == "He didn´t say that ſhe lov'd it."
    assert example.text[slice(*example.keyword)] == "lov'd"


def test_words_with_a_digit(build):
    text = "A 3D film, an mp3 and 4G for @some_fan at 5PM on the 3rd, for 2M or 6d."
    assert counts_of(build(text)).keys() == {"3d/n", "film/n", "mp3/n", "4g/n"}
