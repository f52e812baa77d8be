"""What the tests of the hierarchy share."""

from itertools import product

from rdflib import RDF, SKOS

from thesaurus_gui import Entry, Judgement


def store_as_they_are(thesaurus, entries):
    """As version 1.1 stored them, with no inverse links."""
    store = thesaurus.judgements._store
    with store.database.writing() as db:
        store.save(db, "Earlier work", entries)


def entries_for(pairs):
    """Entries in which only the narrower word of each pair states the link."""
    above = {}
    for lower, upper in pairs:
        above.setdefault(lower, []).append(Judgement(upper, "n", upper, "broader"))
    return [Entry(w, "n", w, judgements=tuple(up), is_as_typed=True) for w, up in above.items()]


def outline(thesaurus, word=None):
    """The tree on one line, with a dot for each level."""
    rows = (row for top in thesaurus.tree(word) for row in top.walk())
    return " ".join("." * depth + branch.concept.label for depth, branch in rows)


def closure(pairs):
    pairs = set(pairs)
    while more := {(a, d) for (a, b), (c, d) in product(pairs, pairs) if b == c} - pairs:
        pairs |= more
    return pairs


def assert_sound_skos(graph):
    """The integrity conditions of the SKOS Reference, and what a browser needs besides."""

    def pairs(predicate):
        return set(graph.subject_objects(predicate))

    def typed(*kinds):
        return {each for kind in kinds for each in graph.subjects(RDF.type, kind)}

    concepts, schemes = typed(SKOS.Concept), typed(SKOS.ConceptScheme)
    broader, related = pairs(SKOS.broader), pairs(SKOS.related)
    assert {end for pair in broader | related for end in pair} <= concepts
    assert not concepts & schemes, "S9"
    labels = [*pairs(SKOS.prefLabel), *pairs(SKOS.altLabel), *pairs(SKOS.hiddenLabel)]
    assert len(labels) == len(set(labels)), "S13"
    preferred = [(subject, text.language) for subject, text in pairs(SKOS.prefLabel)]
    assert len(preferred) == len(set(preferred)) == len(concepts | schemes), "S14"
    assert not (related | {(b, a) for a, b in related}) & closure(broader), "S27"
    assert not typed(SKOS.Collection, SKOS.OrderedCollection) & (concepts | schemes), "S37"
    exact = pairs(SKOS.exactMatch)
    assert not exact & (pairs(SKOS.broadMatch) | pairs(SKOS.relatedMatch)), "S46"
    assert broader == {(b, a) for a, b in pairs(SKOS.narrower)}
    assert pairs(SKOS.topConceptOf) == {(b, a) for a, b in pairs(SKOS.hasTopConcept)}
    tops, lower = {top for top, _ in pairs(SKOS.topConceptOf)}, {a for a, _ in broader}
    assert {b for _, b in broader} - lower <= tops <= concepts - lower
