import re

import pytest

CASES = {
    "en": [
        ("run/v", "He [ran], and is [running] still, but the runner [runs] no rung."),
        ("give up/v", "She [gave] it [up]."),
        ("give up/v", "They have [given up] hope, and gave all, up to a point."),
        ("good/a", "The [best] is [better] than [Good] goods."),
        ("mouse/n", "The [mice] took the [mouse]’s 😀 [mouse]-hole."),
        ("interest rate/n", "[Interest rates] are of interest at any rate."),
        ("lose one's temper/v", "He [lost] his [temper]."),
        ("zorble/v", "It [zorbled]."),
    ],
    "de": [
        ("aufstehen/v", "Er [stand] früh [auf], um mit ihr [aufzustehen]."),
        ("aufstehen/v", "Er stand auf dem Berg, denn er war [aufgestanden]."),
        ("gehen/v", "Sie [ging] und ist [gegangen]."),
        ("haus/n", "In den [Häusern] hausen sie."),
    ],
    "fr": [("aller/v", "J’[irai], s’il y [va]."), ("œil/n", "Les [yeux] et l'[œil].")],
    "es": [("tener/v", "[Tuvo] lo que [tiene].")],
}
TEXTS = {
    "en": "The cat sat on the mat.",
    "de": "Er stand früh auf. Sie stand spät auf. Der Mann ist alt.",
    "fr": "Le chat est dans la maison.",
    "es": "El gato está en la casa.",
}


@pytest.mark.parametrize("language", CASES)
def test_the_headword_is_found_in_any_form(build, language):
    judgements = build(TEXTS[language], language=language).judgements
    for word, marked in CASES[language]:
        judgements.add_to_worklist(word)
        text = re.sub(r"[][]", "", marked)
        found = judgements.add_example(word, text).examples[-1].text
        for start, end in judgements.entry(word).examples[-1].marks[::-1]:
            found = f"{found[:start]}[{found[start:end]}]{found[end:]}"
        assert found == marked
        assert judgements.mentions(word, text)
