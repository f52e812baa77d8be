import pytest

from thesaurus_gui.engine.reference import installed

GERMAN = """Der Mann öffnete die Tür. Der Mann machte die Tür auf. Der Mann schloss die Tür.
Der Mann will die Tür streichen. Er sah die alten Häuser. Er sah die kleinen Gärten.
Er sah die alte Kirche. Das Haus ist alt. Das Haus ist schön. Sie weiß, dass er die Tür öffnete."""
FRENCH = """Elle regardait les vieilles maisons. Elle aimait les petites maisons.
Elle voyait les petits chevaux. Elle finit le travail. Elle a un cheval."""


def offered(thesaurus, sentence):
    return {each.word.word: each for each in thesaurus.suggest(sentence, k=0).replacements}


@pytest.mark.parametrize(
    ("sentence", "word", "expected"),
    [
        ("Er sah die alten [Häuser].", "garten", "Er sah die alten Gärten."),
        ("Er sah die [alten] Häuser.", "klein", "Er sah die kleinen Häuser."),
        ("Der Mann [öffnete] die Tür.", "schließen", "Der Mann schloss die Tür."),
        ("Der Mann [öffnete] die Tür.", "aufmachen", "Der Mann machte die Tür auf."),
        ("Der Mann [machte] die Tür auf.", "öffnen", "Der Mann öffnete die Tür."),
        ("Der Mann [öffnete] auf Befehl.", "aufmachen", "Der Mann machte auf Befehl auf."),
        (
            "Sie weiß, dass er die Tür [öffnete].",
            "aufmachen",
            "Sie weiß, dass er die Tür aufmachte.",
        ),
    ],
)
def test_german_forms_and_particles(build, sentence, word, expected):
    found = offered(build(GERMAN, language="de"), sentence)[word]
    assert (found.sentence, found.is_dictionary_form) == (expected, False)


def test_a_form_that_the_corpus_lacks_is_given_as_the_dictionary_has_it(build):
    found = offered(build(GERMAN, language="de"), "Er sah die alten [Häuser].")["kirche"]
    assert (found.text, found.is_dictionary_form) == ("Kirche", True)
    assert "dictionary form" in found.reasons


def test_french_forms_agree_by_their_features(build):
    french = build(FRENCH, language="fr")
    assert offered(french, "Elle [regardait] les maisons.")["voir"].text == "voyait"
    assert offered(french, "Elle aimait les petites [maisons].")["cheval"].text == "chevaux"
    assert offered(french, "Elle aimait les [petites] maisons.")["vieux"].text == "vieilles"


def test_an_installed_mythes_file_is_offered(build, cli, tmp_path, monkeypatch):
    (folder := tmp_path / "share" / "mythes").mkdir(parents=True)
    for name in ("th_de_DE_v2.dat", "th_fr_FR_v2.dat"):
        (folder / name).write_text("UTF-8\nhaus|1\n-|Gebäude\n", encoding="utf-8")
    monkeypatch.setattr(installed, "_roots", lambda: [folder.parent])
    german = build(GERMAN, language="de")
    [path] = german.installed_references()
    assert path.name == "th_de_DE_v2.dat"
    found = german.suggest("Das [Haus] ist alt.", reference=path).replacements
    assert "Gebäude" in [each.text for each in found]
    assert f'--reference "{path}"' in cli("suggest", german.path, "Das [Haus] ist alt.").err
