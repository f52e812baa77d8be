import pytest

from benchmarks.languages import analysis_of, baseline, gold_analysis, scores
from thesaurus_gui import Settings, Thesaurus, UnknownWord, languages
from thesaurus_gui.engine.analysis.analyzer import analyze
from thesaurus_gui.engine.language.language import language_of
from thesaurus_gui.engine.reading import Document
from thesaurus_gui.engine.words.units import UnitNamer

TAGGED = ("de", "fr", "es")


def sentences(text, language, **options):
    corpus = analyze([Document("", text)], Settings(language, **options))
    spelt = " ".join(form or "|" for form, _, _ in corpus.annotated_tokens())
    return [sentence.strip() for sentence in spelt.strip("|").split("|")]


def names(text, language, **options):
    settings = Settings(language, **options)
    name = UnitNamer(settings, lambda _: None)
    tokens = analyze([Document("", text)], settings).annotated_tokens()
    return {name(*token) for token in tokens if token[0]}


@pytest.mark.parametrize("language", languages(), ids=lambda language: language.name)
def test_every_folder_loads_and_analyses(language):
    assert sentences("Aba cada.", language.code) == ["Aba cada ."]
    assert all(word == word.lower() for word in language.stop_words)
    if language.tagger and not language.is_english:
        assert sum(path.stat().st_size for path in language.folder.iterdir()) < 5e6
        assert language.contrasts.patterns and language.word_forms


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "de",
            "Am 3. Mai kam Dr. Roth. Wie geht's?",
            ["Am 3. Mai kam Dr. Roth .", "Wie geht 's ?"],
        ),
        ("de", "Er wurde 30. Die Zeit verging.", ["Er wurde 30.", "Die Zeit verging ."]),
        ("fr", "Qu’a-t-il dit aujourd’hui ?", ["Qu' a -t-il dit aujourd'hui ?"]),
        ("fr", "L'heure d'un rendez-vous", ["L' heure d' un rendez-vous"]),
        ("fr", "Donne-le-moi, grand'mère", ["Donne -le -moi , grand'mère"]),
        ("fr", "« Il pleut. » Elle sort.", ["« Il pleut . »", "Elle sort ."]),
        ("es", "El Sr. Gil fué á casa. ¿Y tú?", ["El Sr. Gil fue a casa .", "¿ Y tú ?"]),
        ("ar", "كِتَابٌ كتـــاب", ["كتاب كتاب"]),
        ("bo", "ཁང་པ ལ", ["ཁང་པ ལ"]),
    ],
)
def test_tokens_and_sentences(language, text, expected):
    assert sentences(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "Wir leben ein gutes Leben.", "leben/v gut/a leben/n"),
        ("de", "Er steht jeden Morgen früh auf.", "aufstehen/v morgen/n"),
        ("de", "Sie stand auf dem Tisch.", "stehen/v"),
        ("de", "Die Liebe und die Würde sind weg.", "liebe/n würde/n sein/-"),
        ("de", "Sie wohnen in Gründerzeithäusern.", "gründerzeithaus/n"),
        ("fr", "Il porte la porte du jardin.", "porter/v porte/n de/-"),
        ("fr", "Ce soir d'été a été beau, dit-elle.", "été/n être/- beau/a dire/v"),
        ("fr", "La force de ce mot change son état.", "force/n mot/n état/n"),
        ("es", "El vino vino de la casa del rey.", "vino/n casa/n de/-"),
        ("es", "Dámelo ahora, díjole mirándola.", "dar/v decir/v mirar/v"),
        ("es", "Las amigas compraron flores rojas.", "amiga/n comprar/v flor/n rojo/a"),
    ],
)
def test_lemmas_follow_the_part_of_speech(language, text, expected):
    assert set(expected.split()) <= names(text, language)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Weg Würde Jahr Zeit Mensch gut"),
        ("fr", "état force mot valeur nouveau"),
        ("es", "estado trabajo tiempo verdad"),
        ("it", "anno casa lavoro tempo grande"),
        ("ru", "год время человек жизнь день"),
        ("nl", "jaar weg goed"),
    ],
)
def test_without_tags_no_content_word_is_a_stop_word(language, words):
    found = names(words, language, analyzer="plain", unit="form")
    assert found == {f"{word.lower()}/x" for word in words.split()}


@pytest.mark.parametrize(
    ("language", "text", "word", "relations"),
    [
        (
            "de",
            "Der Bäcker hat das frische Brot im Laden verkauft.",
            "verkaufen",
            {"has-subject bäcker", "has-object brot", "has-verb-prep-object:in laden"},
        ),
        (
            "fr",
            "Le boulanger vend le pain frais du village.",
            "pain",
            {"object-of vendre", "has-adjective frais", "has-prep-object:de village"},
        ),
        (
            "es",
            "El panadero vende el pan blanco del pueblo.",
            "pan",
            {"object-of vender", "has-adjective blanco", "has-prep-object:de pueblo"},
        ),
    ],
)
def test_relations_have_the_english_names(build, language, text, word, relations):
    sketch = build(text, language=language).sketch(word)
    assert {f"{r.relation} {c.context}" for r in sketch for c in r.contexts} == relations


def test_a_capital_tells_a_german_noun_from_a_verb(build):
    german = build("Wir leben hier. Sie leben dort. Das Leben ist kurz.", language="de")
    assert (german.word("Leben").key, german.word("Leben").display) == ("leben/n", "Leben")
    assert (german.word("leben").key, german.word("leben").display) == ("leben/v", "leben")
    assert not german.word("Leben").is_name


def test_a_word_is_found_with_its_optional_marks(build):
    assert build("هذا كتاب جديد", language="ar", unit="form").word("كِتَابٌ").count == 1


def test_a_thesaurus_of_edition_1_stays_untagged_until_it_is_refreshed(build, tmp_path):
    old = build("Der Weg führt zum Haus. Das Haus steht.", language="de", rules=1)
    old.judgements.judge("haus", ["stehen"], "related")
    (more := tmp_path / "more.txt").write_text("Die Häuser stehen am 3. Weg.", encoding="utf-8")
    added = Thesaurus.build([more], old.path, add=True)
    assert (added.word("haus").key, added.word("haus").count) == ("haus/x", 3)
    with pytest.raises(UnknownWord, match="stop list"):
        added.word("weg")
    new = Thesaurus.build([], old.path, refresh=True)
    assert (new.word("haus").key, new.word("Weg").count) == ("haus/n", 2)
    assert len(new.judgements.entry("haus").judgements) == 1


def test_the_list_says_what_each_language_gets():
    assert [each.code for each in languages()[:4]] == ["en", "fr", "de", "es"]
    assert language_of("it").support == "lemmas and a stop list"
    assert language_of("th").support == "word forms only"


@pytest.mark.parametrize("language", TAGGED)
def test_accuracy_from_raw_text(data, language):
    text, gold = gold_analysis(data / "treebanks" / f"{language}_gsd-ud-test.conllu.gz")
    found = scores(gold, analysis_of(text, Settings(language)))
    wanted = {"tags": 0.92, "lemmas": 0.92, "adjective-of P": 0.8, "adjective-of R": 0.7}
    wanted |= {"object-of P": 0.7, "object-of R": 0.5}
    assert {name: found[name] for name in wanted if found[name] < wanted[name]} == {}
    assert scores(gold, baseline(text, gold))["lemmas"] < 0.75
