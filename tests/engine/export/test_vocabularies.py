import gzip
import re
import shutil
import subprocess

import pytest
from lxml import etree
from rdflib import RDF, SKOS, Graph

TEI = {"t": "http://www.tei-c.org/ns/1.0"}


def solr_rules(path):
    """Reads as Lucene's SolrSynonymParser does: it splits first, and unescapes last."""
    rules = {}
    for line in path.read_text("utf-8").splitlines():
        assert not line.startswith("#")
        sides = [[""]]
        for token in re.findall(r"\\.|=>|.", line):
            if token == "=>":
                sides.append([""])
            elif token == ",":
                sides[-1].append("")
            else:
                sides[-1][-1] += token[-1]
        (left,), right = ([term.strip() for term in side] for side in sides)
        assert left not in rules
        rules[left] = right
    return rules


def test_solr_keeps_the_word_itself(unjudged, neighbors, exported):
    expected = {word: [word, *others] for word, others in neighbors.items()}
    assert solr_rules(exported(unjudged, "solr")) == expected


def test_solr_does_not_expand_to_opposites(judged, exported):
    rules = solr_rules(exported(judged, "solr", accepted_only=True))
    assert rules["copper"] == ["copper", "@bobby & <i>", "zinc", "metal"]


def concepts(path):
    graph = Graph().parse(data=path.read_bytes(), format="xml")
    labels = {}
    for concept in graph.subjects(RDF.type, SKOS.Concept):
        (label,) = graph.objects(concept, SKOS.prefLabel)
        assert label.language == "en"
        labels[concept] = str(label)

    def linked(label, relation):
        (concept,) = (concept for concept in labels if labels[concept] == label)
        return {labels.get(each, str(each)) for each in graph.objects(concept, relation)}

    return linked


def test_skos_relates_raw_neighbors(unjudged, neighbors, exported):
    linked = concepts(exported(unjudged, "skos"))
    for word, others in neighbors.items():
        assert (linked(word, SKOS.related), linked(word, SKOS.altLabel)) == (set(others), set())


@pytest.mark.parametrize("accepted_only", [False, True])
def test_skos_judgements(judged, neighbors, exported, accepted_only):
    linked = concepts(exported(judged, "skos", accepted_only=accepted_only))
    copper = "copper (police|man)"  # Its only sense, which also gets what is unsorted.
    assert linked(copper, SKOS.altLabel) == {"zinc", "@Bobby & <i>"}
    assert (linked(copper, SKOS.broader), linked("metal", SKOS.narrower)) == ({"metal"}, {copper})
    assert linked(copper, SKOS.note) == {"Check\ufffd this]]>"}
    assert linked(copper, SKOS.example) == {"A <copper> came."}
    assert "wood" in linked(copper, SKOS.related)
    # SKOS forbids relating a concept to one above it, however far.
    assert {"straw", "matter"} <= set(neighbors["copper"])
    assert not linked(copper, SKOS.related) & {"straw", "metal", "matter"}
    assert not linked("matter", SKOS.related) & {copper, "metal"}


def tei_entries(path):
    root = etree.fromstring(path.read_bytes())
    assert root.get("type") == "lex-0"
    assert root.findtext(".//t:availability/t:licence", namespaces=TEI)
    assert root.xpath("//t:language[@role='objectLanguage']/@ident", namespaces=TEI) == ["en"]
    assert not root.xpath("//t:entry[not(@xml:lang)] | //t:sense[not(@xml:id)]", namespaces=TEI)
    for ref in root.iterfind(".//t:ref[@target]", TEI):
        target = root.xpath("id($id)//t:orth/text()", id=ref.get("target")[1:], namespaces=TEI)
        assert target == [ref.text]
    return {each.findtext(".//{*}orth"): each for each in root.iter("{*}entry")}


def references(element):
    return [(xr.get("type"), xr[0].text) for xr in element.iter("{*}xr")]


def test_tei_relates_raw_neighbors(unjudged, neighbors, exported):
    entries = tei_entries(exported(unjudged, "tei"))
    for word, others in neighbors.items():
        assert references(entries[word]) == [("related", other) for other in others]


def test_tei_judgements(judged, exported):
    entries = tei_entries(exported(judged, "tei", accepted_only=True))
    assert set(entries) == {"copper", "metal"}
    (police,) = entries["copper"].iter("{*}sense")
    assert references(police) == [("synonymy", "@Bobby & <i>")]
    found = (police.find(f".//{{*}}{name}") for name in ("def", "quote", "seg", "title"))
    parts = ["".join(each.itertext()) for each in found]
    assert parts == ["police|man", "A <copper> came.", "copper", "a&b.txt"]
    expected = [("synonymy", "zinc"), ("antonymy", "wood"), ("hypernymy", "metal")]
    assert references(entries["copper"]) == references(police) + expected
    assert entries["copper"].findtext("{*}note") == "Check\ufffd this]]>"


def test_solr_leaves_out_what_its_analyser_drops(build, exported):
    thesaurus = build("They sold the oil.")
    thesaurus.judgements.add("oil", ["½", "²", "?", "42", "crude"])
    assert solr_rules(exported(thesaurus, "solr", accepted_only=True)) == {
        "oil": ["oil", "42", "crude"]
    }


def test_tei_is_in_alphabetical_order(unjudged, exported):
    wanted = ["copper", "été", "hermit", "matter", "metal", "straw", "tin", "wood", "zinc"]
    assert [word for word in tei_entries(exported(unjudged, "tei")) if word in wanted] == wanted


@pytest.fixture
def adopted(build):
    thesaurus = build("They sold the oil. They sold the palm. They sold the gas.")
    judgements = thesaurus.judgements
    judgements.adopt_senses("oil", {"palm, price": ["palm"]})
    judgements.add("oil", "paint", "related", "art")
    judgements.label("oil", "paint", ["dated", "Scots"])
    judgements.define("oil", "art", "a kind of paint")
    judgements.set_sense_note("oil", "art", "Often plural.")
    judgements.add_example("oil", "They sold the oil.", "text.txt")
    judgements.set_note("oil", "One\ntwo")
    judgements.set_status("oil", "done")
    return thesaurus


def test_a_found_label_is_no_definition_and_unsorted_words_are_no_sense(adopted, exported):
    oil = tei_entries(exported(adopted, "tei"))["oil"]
    assert oil.get("type") == "mainEntry"
    assert [each.findtext("{*}def") for each in oil.iter("{*}sense")] == [None, "a kind of paint"]
    assert oil.xpath("t:xr/t:ref/text()", namespaces=TEI) == ["gas"]


def test_skos_has_definitions(adopted, exported):
    linked = concepts(exported(adopted, "skos"))
    assert linked("oil (art)", SKOS.definition) == {"a kind of paint"}
    assert linked("oil (art)", SKOS.scopeNote) == {"Often plural."}


def test_tei_is_valid_lex_0(data, judged, adopted, exported, tmp_path):
    """lxml does not finish loading this schema."""
    if not shutil.which("jing"):
        pytest.skip("jing is not installed")
    schema = tmp_path / "lex-0.rng"
    schema.write_bytes(gzip.decompress((data / "formats" / "lex-0.rng.gz").read_bytes()))
    files = [exported(judged, "tei").rename(tmp_path / "judged.xml"), exported(adopted, "tei")]
    checked = subprocess.run(["jing", schema, *files], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
