"""In a thesaurus of forms, the reference must be asked for a candidate's lemma."""

from tests.helpers import KITCHEN
from thesaurus_gui.engine.writing.ranking.ranker import shipped_ranker
from thesaurus_gui.engine.writing.sentence_candidates import SentenceCandidates


def test_a_form_has_the_sources_of_its_lemma(build):
    def sources(thesaurus):
        found = thesaurus.suggest("They [bought] the lands.", k=0, model=False).replacements
        return {each.text: each.sources for each in found}

    forms, lemmas = (sources(build(KITCHEN, unit=unit)) for unit in ("form", "lemma"))
    shared = forms.keys() & lemmas.keys()
    assert "traded" in shared
    assert {each: forms[each] for each in shared} == {each: lemmas[each] for each in shared}


def test_inflected_candidates_are_known_to_be_opposed(build, sentence_models):
    sources = build(KITCHEN, unit="form")._sources(None, model=True)
    found = SentenceCandidates(sources, "They [rented] the houses.", None)
    shortlist = found.shortlist(shipped_ranker(found.evidence.profile))
    texts = {each.candidate: each.rewrite.form.text for each in shortlist.scored}
    pairs = {(texts[a], texts[b]) for a, others in shortlist.antonyms.items() for b in others}
    assert ("lent", "borrowed") in pairs
