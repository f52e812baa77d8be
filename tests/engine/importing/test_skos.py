import pytest
from rdflib import SKOS

from tests.hierarchies import outline
from thesaurus_gui import Cancelled, ThesaurusError
from thesaurus_gui.engine.importing import rdf

PREFIXES = """@prefix : <urn:example:> . @prefix s: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
"""
ROOT = (
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"'
    ' xmlns:s="http://www.w3.org/2004/02/skos/core#">\n{}\n</rdf:RDF>'
)
CONCEPT = '<s:Concept rdf:about="#a"><s:prefLabel>{}</s:prefLabel></s:Concept>'
TAXES = """
:tax a s:Concept ; s:prefLabel "tax"@en, "Steuer"@de ; s:altLabel "levy"@en-GB, "Abgabe"@de ;
  s:hiddenLabel "taxx"@en ; s:definition "what is *paid*"@en ; s:narrower :toll ;
  s:exactMatch <urn:other:1> ; s:example "They pay a tax." ; s:historyNote "Old." .
:toll s:prefLabel "toll" ; s:related :road .
:duty s:broader :tax ; xl:prefLabel [ xl:literalForm "duty"@EN ] .
:road a s:Concept ; s:prefLabel "road"@en .
:all a s:ConceptScheme ; s:prefLabel "Taxes"@en ; s:hasTopConcept :tax ; owl:imports <more.ttl> .
:some a s:Collection ; s:prefLabel "Odd ones"@en ; s:member :toll .
"""


@pytest.fixture
def turtle(take):
    return lambda text, **options: take(PREFIXES + text, "a.ttl", **options)


def test_another_programs_vocabulary(turtle, thesaurus, words, tmp_path):
    (tmp_path / "more.ttl").write_text(f'{PREFIXES}:more s:prefLabel "more" .')
    shown = turtle(TAXES, dry_run=True)
    assert thesaurus.worklist() == []
    assert turtle(TAXES) == shown
    assert words() == {
        "duty/n": ["tax/n broader"],
        "tax/n": ["1: toll/x narrower", "1: duty/n narrower", "1: levy/n synonym"],
        "toll/x": ["tax/n broader", "road/x related"],
    }
    tax = thesaurus.judgements.entry("tax/n")
    assert (tax.details("1").definition, tax.note) == (r"what is \*paid\*", "Old.")
    assert [(each.word, each.status) for each in thesaurus.worklist("todo")] == [("road", "todo")]
    assert shown.warnings == (
        "Files that it imports were not read, 1 in all: file:///more.ttl",
        "Collections were left out, 1 in all: Odd ones",
        "Labels and notes in other languages were left out, 2 in all: de (2 times)",
        "Properties were left out, 1 in all: hiddenLabel",
        "Mappings to other schemes were left out, 1 in all: exactMatch",
    )
    assert turtle(TAXES).changes == turtle(TAXES, replace=True).changes == ()
    thesaurus.judgements.undo()
    assert thesaurus.worklist() == []


def test_concepts_with_one_label_are_senses(turtle, thesaurus):
    found = turtle("""
        :a s:prefLabel "bank" ; s:broader :land . :land s:prefLabel "land" .
        :b s:prefLabel "bank" ; s:broader :firm . :firm s:prefLabel "firm" .
        :c s:prefLabel "Mercury (planet)" ; s:broader :land . :d s:prefLabel "Mercury (god)" .
        :e s:prefLabel "iron" ; s:narrower :f, :g . :f s:prefLabel "iron (cast)" .
        :g s:prefLabel "A/V" ; s:narrower :g .""")
    assert outline(thesaurus) == (
        "firm .bank (firm) iron .A/V .iron (cast) land .bank (land) .Mercury (planet)"
    )
    assert thesaurus.judgements.entry("Mercury").senses == ("planet", "god")
    assert found.warnings == (
        "Links between two concepts with one label were left out, 1 in all: A/V",
    )


def test_a_concept_with_no_label_in_the_language_does_not_cut_the_chain(turtle, thesaurus):
    found = turtle("""
        :a s:prefLabel "man"@en ; s:narrower :b ; s:broader <urn:other:being> .
        :b s:prefLabel "Kind"@de ; s:narrower :c . :c s:narrower :d . :d s:prefLabel "boy"@en .""")
    assert outline(thesaurus) == "man .boy"
    assert "Concepts with no label in 'en' were left out, 3 in all" in found.warnings[-1]


def test_a_vocabulary_in_another_language_is_taken_with_a_warning(turtle, thesaurus):
    found = turtle(':a s:prefLabel "Tier"@de ; s:narrower [ s:prefLabel "Hund"@de, "chien"@fr ] .')
    assert outline(thesaurus) == "Tier .Hund"
    assert found.warnings[0] == "No label is in 'en', so those in 'de' were taken."


def test_replacing_moves_a_word_at_all_three_ends(turtle, thesaurus, words):
    thesaurus.hierarchy.link("boy", "man")
    text = ':a s:prefLabel "boy" ; s:broader [ s:prefLabel "child" ] .'
    turtle(text)
    assert outline(thesaurus) == "child .boy man .boy"
    turtle(text, replace=True)
    assert (outline(thesaurus), "man/n" in words()) == ("child .boy", False)


def test_replacing_from_a_sheet_that_states_each_link_once(take, thesaurus):
    sheet = "Headword;Broader;Synonyms\nboy;man;\nman;;fellow\n"
    take(sheet)
    assert take(sheet, replace=True).changes == ()
    assert outline(thesaurus) == "man .boy"


def test_an_export_of_version_1_1(take, thesaurus, words):
    def concept(name, label, links):
        refs = "".join(f'<s:{n} rdf:resource="urn:thesaurus-gui:t:{to}"/>' for n, to in links)
        about = f'rdf:about="urn:thesaurus-gui:t:{name}"'
        return f"<s:Concept {about}><s:prefLabel>{label}</s:prefLabel>{refs}</s:Concept>"

    text = concept("tax/n", "tax", [("related", "tax/n/levy"), ("related", "duty/n")])
    text += concept("tax/n/levy", "tax (levy)", [("narrower", "toll/n")])
    text += concept("toll/n", "toll", []) + concept("duty/n", "duty", [])
    assert take(ROOT.format(text), "a.xml").unjudged == 1
    assert words() == {"tax/n": ["levy: toll/n narrower"], "toll/n": ["tax/n broader"]}


def in_xml(label, prolog=""):
    return prolog + ROOT.format(CONCEPT.format(label))


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.txt", f'# Notes\r\nPREFIX s: <{SKOS}>\r[] s:prefLabel "café".', "utf-8-sig"),
        ("a.csv", f'<urn:a> <{SKOS.prefLabel}> "caf\\u00e9" .', "ascii"),
        ("a.ttl", in_xml("café", '<?xml version="1.0" encoding="latin1"?>'), "latin-1"),
        ("a.rdf", in_xml("cafe\u0301"), "utf-16"),
        ("a", in_xml("\n caf&e;\n", '<!DOCTYPE r [<!ENTITY e "é">]>'), "utf-8"),
        ("a.rdf", in_xml("café", '<!DOCTYPE r SYSTEM "absent.dtd">'), "utf-8"),
    ],
    ids=range(6),
)
def test_the_content_tells_the_syntax(take, thesaurus, name, text, encoding):
    take(text, name, encoding)
    assert [each.key for each in thesaurus.worklist()] == ["café/n"]


BOMB = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "a.ttl",
            f'{PREFIXES}\n\n:a s:prefLabel "a" ;\n\n q:b :c .',
            'line 7: Prefix "q:" not bound',
        ),
        ("a.ttl", f'{PREFIXES}:a s:prefLabel "a', "Turtle, at line 3"),
        ("a.ttl", f"{PREFIXES}:a s:broader", "Turtle, at line 3"),
        ("a.ttl", PREFIXES + ":a :b " + "[ :c " * 5_000, "Turtle, at line 3"),
        ("a.ttl", PREFIXES, "no concept"),
        ("a.ttl", "", "no concept"),
        ("a.rdf", ROOT.format("<s:Concept>"), "not well-formed.*line 3"),
        ("a.rdf", ROOT.format('<s:Concept rdf:ID="1 2"/>'), "RDF/XML, at line 2"),
        ("a.rdf", ROOT.format('<s:Concept xml:lang="e n" s:prefLabel="a"/>'), "line 2.*language"),
        ("a.rdf", in_xml("&e9;", f'<!DOCTYPE r [<!ENTITY e0 "ha">{BOMB}]>'), "(?i)entity"),
        ("a.rdf", in_xml("&e;", '<!DOCTYPE r [<!ENTITY e SYSTEM "other.txt">]>'), "(?i)entity"),
        ("a.jsonld", "{}", "other than RDF/XML and Turtle"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_wrong_file(take, thesaurus, tmp_path, name, text, message):
    (tmp_path / "other.txt").write_text("other")
    with pytest.raises(ThesaurusError, match=message):
        take(text, name)
    assert thesaurus.worklist() == []


def test_turtle_in_another_encoding_is_refused(turtle):
    with pytest.raises(ThesaurusError, match=r"not in UTF-8.*line 3"):
        turtle(':a s:prefLabel "café" .', encoding="latin-1")


def test_a_file_past_the_limit(turtle, monkeypatch):
    monkeypatch.setattr(rdf, "LARGEST_RDF_FILE", 100)
    with pytest.raises(ThesaurusError, match="larger than the limit"):
        turtle(TAXES)


def test_parsing_can_be_cancelled(turtle):
    def cancel(stage, done):
        if done:
            raise Cancelled(stage)

    with pytest.raises(Cancelled, match="Reading"):
        turtle("".join(f":a s:broader :b{n} .\n" for n in range(2_000)), progress=cancel)
