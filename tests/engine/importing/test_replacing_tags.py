import pytest

FORMATS = ["csv", "tei"]


@pytest.fixture
def edited(thesaurus, tmp_path):
    """Replaces an entry with two tagged senses by its export, after some changes to that."""
    judgements = thesaurus.judgements
    for sense, word, line in zip(
        ("gift", "debt"), ("give", "owe"), thesaurus.lines("pay"), strict=True
    ):
        judgements.add("pay", word, sense=sense)
        judgements.tag("pay", line.id, sense)

    def replace_with(format, *changes):
        thesaurus.export(path := tmp_path / f"a.{format}", format, accepted_only=True)
        text = path.read_text("utf-8")
        for old, new in changes:
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        thesaurus.import_entries(path, replace=True)
        entry = judgements.entry("pay")
        return entry.senses, [each.sense for each in entry.tags]

    return replace_with


@pytest.mark.parametrize("format", FORMATS)
def test_tags_follow_senses_that_the_file_renames(edited, format):
    renamed = edited(format, ("gift", "present"), ("debt", "due"))
    assert renamed == (("present", "due"), ["present", "due"])


@pytest.mark.parametrize("format", FORMATS)
def test_a_tagged_sense_that_the_file_lacks_stays(edited, format):
    senses, tags = edited(format, ("debt", "cost"), ("owe", "spend"))
    assert (sorted(senses), tags) == (["cost", "debt", "gift"], ["gift", "debt"])


def test_tags_follow_senses_that_swap_names(edited):
    swapped = edited("csv", ("gift", "\0"), ("debt", "gift"), ("\0", "debt"))
    assert swapped == (("debt", "gift"), ["debt", "gift"])


def test_a_sense_that_has_only_tags_keeps_its_place(edited, thesaurus):
    thesaurus.judgements.remove("pay", "give")
    assert edited("csv") == (("gift", "debt"), ["gift", "debt"])


def test_italics_labels_and_sources_of_another_dictionary(take, thesaurus):
    take(
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><entry><form><orth>tax</orth></form><sense>'
        '<usg>formal</usg><def>a <hi rend="it">levy </hi>on <hi rend="bold">goods</hi></def>'
        "<note>not *this*</note><cit><quote>A tax.</quote><bibl><author>Reed</author>, "
        "<date>1895</date></bibl></cit></sense></entry></TEI>",
        "a.xml",
    )
    (entry,) = thesaurus.judgements.entries()
    (about,), (example,) = entry.sense_details, entry.examples
    assert (about.definition, about.note) == ("a *levy* on goods", r"not \*this\*")
    assert (about.labels, str(example.citation)) == (("formal",), "Reed, 1895")
