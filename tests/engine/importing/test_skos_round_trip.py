import random
from dataclasses import replace

import pytest
from rdflib import RDF, SKOS, Graph

from tests.hierarchies import assert_sound_skos, outline, store_as_they_are
from thesaurus_gui import ACCEPTED, ChosenExample, Entry, EntryWord, Judgement, SenseDetails

WORDS = (
    "girl/n", "boy/n", "man/n", "tax/n", "tax/v", "duty/n", "happy/a", "glad/a", "café/n",
    "Paris/n", "base metal/x", "by and large/x", "R&D <b>/n", "a/v/n", "50% #1?/n", '"x" \\ y/x',
    "中文/n", "iron (cast)/n", "words/n", "word/n",
)  # fmt: skip
SENSES = ("1", "2", "a/b", "of (old) men", "é & <i>", "..", "100%")
TEXTS = ("plain", "a <b> & ]]> c", "an *italic* word", '5 * 3 """ \'', "naïve 😀")
NOTES, LABELS = ("", "One.\nTwo *lines*."), ((), ("formal",))


def invented(draw):
    """Entries, and the links that they mean, each a pair of a key and a sense at either end."""
    entries = {}
    for typed in draw.sample(WORDS, 12):
        display, _, pos = typed.rpartition("/")
        senses = tuple(draw.sample(SENSES, draw.choice([0, 0, 1, 2, 3])))
        details = tuple(
            SenseDetails(each, draw.choice(TEXTS), draw.choice(NOTES), labels=draw.choice(LABELS))
            for each in senses
        )
        examples = tuple(
            ChosenExample(text, sense=draw.choice(["", *senses])) for text in draw.sample(TEXTS, 2)
        )
        note = draw.choice(["", *TEXTS])
        entry = Entry(display.lower(), pos, display, note, senses, (), examples, details)
        if draw.random() < 0.3:
            compared = (EntryWord("sad", "a", "sad"),)
            entry = replace(entry, synonym_note="*Sad* differs.", near_synonyms=compared)
        entries[entry.key] = replace(entry, is_as_typed=True)

    def state(key, other, verdict, sense):
        head, word = entries[key], entries[other]
        pos = "n" if word.pos == "x" and draw.random() < 0.5 else word.pos
        listed = Judgement(word.word, pos, word.display, verdict, sense)
        entries[key] = replace(head, judgements=(*head.judgements, listed))

    links, keys = set(), [*entries]
    for first, second in sorted({tuple(sorted(draw.sample(range(12), 2))) for _ in range(30)}):
        lower, upper = entries[keys[second]], entries[keys[first]]
        below, above = (draw.choice(each.senses or [""]) for each in (lower, upper))
        if draw.random() < 0.45:
            verdict = draw.choice(["synonym", "related", "antonym"])
            state(lower.key, upper.key, verdict, draw.choice(["", below]))
            continue
        # A link to a word with at most one sense may be stated at its other end alone.
        silent = draw.choice([each.key for each in (lower, upper) if len(each.senses) < 2] + [""])
        if silent != lower.key:
            state(lower.key, upper.key, "broader", below)
        if silent != upper.key:
            state(upper.key, lower.key, "narrower", above)
        links.add(((lower.key, below), (upper.key, above)))
    return [*entries.values()], links


def links_of(thesaurus):
    rows = (branch for top in thesaurus.tree() for _, branch in top.walk())
    pairs = ((low.concept, up.concept) for up in rows for low in up.narrower)
    return {((low.key, low.sense), (up.key, up.sense)) for low, up in pairs}


def written(thesaurus):
    """A link's word may come back with the part of speech of its own entry."""
    return {
        (e.key, e.display): (
            (e.note, e.synonym_note, e.near_synonyms, e.senses, e.sense_details),
            {each.place for each in e.examples},
            {
                (j.sense, j.display, j.verdict, j.verdict in ("broader", "narrower") or j.pos)
                for j in e.judgements
                if j.verdict in ACCEPTED
            },
        )
        for e in thesaurus.hierarchy.entries()
    }


@pytest.mark.parametrize("seed", [*range(6), 10, 28, 31, 78])
def test_a_random_hierarchy_comes_back(blank, tmp_path, seed):
    source, (entries, links) = blank(), invented(random.Random(seed))
    store_as_they_are(source, entries)
    assert links_of(source) == links
    source.export(tmp_path / "a.rdf", "skos", k=3, accepted_only=seed % 2 == 0)
    graph = Graph().parse(data=(tmp_path / "a.rdf").read_bytes(), format="xml")
    assert_sound_skos(graph)
    assert len({*graph.subject_objects(SKOS.broader)}) == len(links)
    if seed % 2 == 0:
        expected = sum(len(each.senses) or 1 for each in entries)
        assert len({*graph.subjects(RDF.type, SKOS.Concept)}) == expected
    graph.serialize(tmp_path / "a.ttl", "turtle")
    for path in (tmp_path / "a.rdf", tmp_path / "a.ttl"):
        target = blank()
        warnings = target.import_entries(path).warnings
        assert [each for each in warnings if "nobody has judged" not in each] == []
        assert (links_of(target), written(target)) == (links, written(source))
        assert source.import_entries(path).changes == ()
    before = written(source)
    source.import_entries(tmp_path / "a.rdf", replace=True)
    assert (links_of(source), written(source)) == (links, before)


def labelled(path, predicate):
    graph = Graph().parse(data=path.read_bytes(), format="xml")
    assert_sound_skos(graph)
    pairs = graph.subject_objects(predicate)
    return sorted(tuple(str(graph.value(e, SKOS.prefLabel) or e) for e in pair) for pair in pairs)


def test_a_chain_is_not_cut_by_a_sense(thesaurus, tmp_path):
    judgements, path = thesaurus.judgements, tmp_path / "a.rdf"
    judgements.add("commodity", "grain", "narrower")
    judgements.add("grain", "wheat", "narrower")
    judgements.define("grain", "cereal", "seed for food")
    judgements.move("grain", "wheat", "cereal")
    thesaurus.export(path, "skos", accepted_only=True, title="T")
    chain = [("grain (cereal)", "commodity"), ("wheat", "grain (cereal)")]
    assert labelled(path, SKOS.broader) == chain
    assert labelled(path, SKOS.hasTopConcept) == [("T", "commodity")]
    assert len(labelled(path, SKOS.inScheme)) == 3
    assert 'rdf:about="urn:thesaurus-gui:T:commodity/x"' in path.read_text("utf-8")


def test_a_phrase_is_one_concept(thesaurus, tmp_path):
    judgements = thesaurus.judgements
    judgements.add("poll tax", "capitation", "narrower")
    judgements.add("tax/n", "poll tax", "narrower")
    judgements.add("tax/n", "red tape", "related")
    judgements.add("poll tax", "red tape", "related")
    thesaurus.export(tmp_path / "a.rdf", "skos", accepted_only=True)
    names = [name for name, _ in labelled(tmp_path / "a.rdf", SKOS.inScheme)]
    assert names == ["capitation", "poll tax", "red tape", "tax"]


def test_only_entries_that_are_done_keep_their_links(thesaurus, tmp_path):
    for lower, upper in (("boy", "man"), ("man", "person"), ("person", "being")):
        thesaurus.hierarchy.link(lower, upper)
    thesaurus.judgements.set_status("boy", "done")
    thesaurus.export(tmp_path / "a.rdf", "skos", done_only=True)
    assert labelled(tmp_path / "a.rdf", SKOS.broader) == [("boy", "man")]


def test_a_circle_goes_out_and_comes_back_with_a_warning(blank, thesaurus, tmp_path):
    source = blank()
    for lower, upper in (("boy", "man"), ("man", "girl"), ("girl", "boy")):
        source.judgements.judge(lower, upper, "broader")
    source.export(tmp_path / "a.rdf", "skos")
    assert len(labelled(tmp_path / "a.rdf", SKOS.broader)) == 3
    assert "make a circle" in thesaurus.import_entries(tmp_path / "a.rdf").warnings[-1]
    assert outline(thesaurus) == outline(source) == "boy .girl ..man ...boy"


def test_a_file_named_as_turtle_is_turtle(thesaurus, tmp_path):
    thesaurus.hierarchy.link("tin", "silver")
    for name in ("words.ttl", "words.rdf"):
        thesaurus.export(tmp_path / name, "skos", accepted_only=True)
    turtle = Graph().parse(tmp_path / "words.ttl", format="turtle")
    assert turtle.isomorphic(Graph().parse(tmp_path / "words.rdf", format="xml"))
    assert (None, SKOS.broader, None) in turtle
