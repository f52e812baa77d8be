import pytest

from thesaurus_gui import ThesaurusError


def test_the_labels_of_a_sense(judgements):
    for sense in ("metal", "coin"):
        judgements.add_sense("copper", sense)
    seen = judgements.label_sense("copper", "coin", ["uk", "nautical"]).details("coin")
    assert seen.labels == ("UK", "nautical")
    assert judgements.usage_labels()[-1] == "nautical"
    assert judgements.search("nautical") == judgements.entries()
    entry = judgements.toggle_sense_label("copper", ["metal", "coin"], "UK")
    assert [each.labels for each in entry.sense_details] == [("UK",), ("UK", "nautical")]
    entry = judgements.toggle_sense_label("copper", ["metal", "coin"], "UK")
    assert [each.labels for each in entry.sense_details] == [("nautical",)]
    judgements.edit_sense("copper", "coin", "metal", "", seen=seen, labels=["UK", "rare"])
    assert judgements.entry("copper").details("metal").labels == ("rare",)
    for _ in range(4):
        judgements.undo()
    assert "nautical" not in judgements.usage_labels()
    with pytest.raises(ThesaurusError, match="sense"):
        judgements.label_sense("copper", "colour", ["rare"])


def test_a_synonym_note_keeps_its_words(judgements):
    judgements.judge("copper", ["zinc", "tin"], "synonym")
    judgements.set_synonym_note("copper", "*Tin* is softer.")
    entry = judgements.judge("copper", "nickel", "synonym")
    assert [each.word for each in entry.compared_words] == ["copper", "zinc", "tin"]
    assert judgements.search("softer") == [entry]
    entry = judgements.set_near_synonyms("copper", "tin, silver, tin")
    assert [each.word for each in entry.near_synonyms] == ["tin", "silver"]
    with pytest.raises(ThesaurusError, match="up to 5"):
        judgements.set_near_synonyms("copper", "copper, zinc, tin, nickel, silver, coffee")
    assert judgements.clear("copper").is_empty


def test_colleagues_exchange_labels_and_synonym_notes(table, judgements, tmp_path):
    theirs = table("theirs").judgements
    for word in ("copper", "tin"):
        judgements.add_sense(word, "metal")
        theirs.add_sense(word, "metal")
        theirs.label_sense(word, "metal", "rare")
        theirs.set_synonym_note(word, "Theirs.", words=[word, "zinc"])
    judgements.set_near_synonyms("tin", "tin, silver")
    judgements.set_synonym_note("copper", "Mine.")
    theirs.export(file := tmp_path / "theirs.json")
    (point,) = judgements.merge(file).disagreements
    assert (point.subject, point.sides) == ("(the synonym note)", ("Mine.", "Theirs."))
    assert judgements.entry("tin") == theirs.entry("tin")
    judgements.take_theirs([point])
    assert judgements.entry("copper").synonym_note == "Mine.\n\nTheirs."


def test_a_sentence_is_kept_once_and_its_line_tagged_in_one_step(build):
    thesaurus = build("The bank was steep. The bank lent money.")
    judgements, text, line = thesaurus.judgements, "The bank was steep.", thesaurus.lines("bank")[0]

    def keep(sense):
        entry = judgements.add_example("bank", text, line.document, sense, line=line.id)
        return [each.sense for each in entry.examples], [each.sense for each in entry.tags]

    assert keep("") == keep("") == ([""], [])
    assert keep("slope") == keep("slope") == keep("") == (["slope"], ["slope"])
    (entry,) = judgements.undo()
    assert (entry.examples[0].sense, entry.tags) == ("", ())
    with pytest.raises(ThesaurusError, match="no line"):
        judgements.add_example("bank", "Other.", sense="slope", line="0")
    assert judgements.entry("bank") == entry
