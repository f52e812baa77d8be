from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from thesaurus_gui import (
    ACCEPTED,
    STATUSES,
    VERDICTS,
    ChosenExample,
    Citation,
    Entry,
    EntryWord,
    Judgement,
    SenseDetails,
)

SPELLINGS = [
    "happy",
    "glad",
    "tax",
    "duty",
    "Paris",
    "the",
    "café",
    "quickly",
    "word",
    "VAT",
    "007",
    "1.50",
    "TRUE",
    "o'clock",
    "-ish",
]
SPELLINGS += ["none", "a¦b", "walk (v.)", "'-ism", "Word", "a"]
SPELLINGS += ["give up", "a, b; c", "=1+1", "<b>&amp;", 'say "no"', "and/or", "中文", "toll (US)"]
PIECES = [*SPELLINGS, "2024-01-02", "_x000D_", "]]>", "😀", "@a", "[x]", "a|b", "\\n"]
PIECES += [
    "see ¶ 4",
    "¶",
    "¶¶",
    "¶\u2060",
    "'=x",
    "5\u00a0kg",
    "N/A",
    "-",
    "• etc.",
    "lamp¹",
    "```",
    "*so*",
    "5 * 3",
    "f**k",
]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map(" ".join)
OPTIONAL = st.just("") | TEXTS
NOTES = st.just("") | st.tuples(TEXTS, st.sampled_from([" ", "\n", "\n\n"]), TEXTS).map("".join)
# An export gives a word of unknown part of speech the one that it has in the corpus.
WORDS = st.tuples(st.sampled_from(SPELLINGS), st.sampled_from("nvar")) | st.tuples(
    st.sampled_from(["VAT", "007", "and/or", "中文"]), st.just("x")
)
LABEL_NAMES = [
    "formal",
    "US",
    "old, rare",
    "=x",
    "a|b",
    '"so"',
    'a "b"; c',
    "(a",
    "b)",
    "古、雅",
    "-",
]
LABELS = st.lists(st.sampled_from(LABEL_NAMES), unique=True, max_size=2)
CITATIONS = st.none() | st.builds(Citation, TEXTS, OPTIONAL, st.sampled_from(["", "1890"]))


@st.composite
def entries(draw, head, verdicts=ACCEPTED):
    senses = draw(st.lists(TEXTS, unique=True, max_size=3))
    words, examples, details = [], [], []
    for sense in [*senses, ""]:
        for text, pos in draw(st.lists(WORDS.filter(head.__ne__), unique=True, max_size=3)):
            judged = draw(st.sampled_from(verdicts)), sense, draw(st.booleans())
            words.append(Judgement(text.lower(), pos, text, *judged, tuple(draw(LABELS))))
        for text in draw(st.lists(TEXTS, unique=True, max_size=2)):
            examples.append(ChosenExample(text, draw(OPTIONAL), sense, citation=draw(CITATIONS)))
        if sense:
            is_filled = any(each.sense == sense for each in (*words, *examples))
            written = draw(OPTIONAL if is_filled else TEXTS), draw(NOTES), draw(st.booleans())
            details.append(SenseDetails(sense, *written, labels=tuple(draw(LABELS))))
    note = draw(NOTES if senses or words or examples else TEXTS)
    parts = map(tuple, (senses, words, examples, details))
    status = draw(st.sampled_from(["", *STATUSES]))
    near = [
        EntryWord(w.lower(), pos, w) for w, pos in draw(st.lists(WORDS, unique=True, max_size=3))
    ]
    compared = {"near_synonyms": tuple(near), "synonym_note": draw(NOTES)}
    return Entry(head[0].lower(), head[1], head[0], note, *parts, status, **compared)


def books(verdicts):
    return st.lists(WORDS, unique=True, min_size=1, max_size=4).flatmap(
        lambda heads: st.tuples(*(entries(head, verdicts) for head in heads))
    )


FORMATS = {"tei": ".xml", "xlsx": ".xlsx", "csv": ".csv", "tsv": ".tsv"}
few = settings(
    max_examples=10, phases=[Phase.generate], suppress_health_check=[HealthCheck.too_slow]
)


@pytest.mark.parametrize("accepted_only", [True, False])
@few
@given(book=books(ACCEPTED))
def test_export_and_import_give_back_the_same_entries(blank, accepted_only, book):
    source = blank()
    source.judgements.apply(source.judgements.preview(book))
    expected = source.judgements.entries()
    assert len(expected) == len(book)
    for format, suffix in FORMATS.items():
        target = blank()
        source.export(target.path.with_suffix(suffix), format, k=2, accepted_only=accepted_only)
        target.import_entries(target.path.with_suffix(suffix))
        for found, wanted in zip(target.judgements.entries(), expected, strict=True):
            assert (format, *found.judgements) == (format, *wanted.judgements)
            assert found == wanted, format


@pytest.mark.parametrize("accepted_only", [True, False])
@few
@given(book=books((*VERDICTS, "", "", "")))
def test_replacing_with_an_unchanged_export_changes_nothing(blank, accepted_only, book):
    source = blank()
    drafted = ChosenExample("Only drafted.", sense="drafted", is_drafted=True)
    book = [
        replace(
            e, note=f"\n{e.note}\t\a", senses=("empty", *e.senses), examples=(drafted, *e.examples)
        )
        for e in book
    ]
    source.judgements.apply(source.judgements.preview(book))
    source.judgements.add("sad", "blue")
    for format, suffix in (*FORMATS.items(), ("mythes", ".oxt")):
        path = source.path.with_suffix(suffix)
        source.export(path, format, k=2, accepted_only=accepted_only)
        assert source.import_entries(path, replace=True).changes == (), format


@pytest.mark.parametrize(("format", "suffix"), [*FORMATS.items(), ("mythes", ".oxt")])
def test_replacing_changes_only_what_the_file_holds(thesaurus, tmp_path, format, suffix):
    judgements, long = thesaurus.judgements, "a name of more than forty characters, which is cut"
    senses = {"first": ["merry"], long: ["glad", "sad"], "last": ["rich"]}
    words = [Judgement(w, "a", w, sense=sense) for sense, listed in senses.items() for w in listed]
    examples = (ChosenExample("The happy girl sang.", sense=long, is_drafted=True),)
    judgements.add_draft(Entry("happy", "a", "happy", "", (*senses,), (*words,), examples))
    judgements.judge("happy", "glad", "synonym")
    judgements.add("happy", "glad/v", sense=long)
    judgements.add("happy", "glad", "rejected", "last")
    judgements.label("happy", "glad", ["a|b"], long)
    judgements.define("happy", long, "pleased")
    expected = judgements.set_note("happy", "see ¶ 4\nand more")
    thesaurus.export(path := tmp_path / f"a{suffix}", format, accepted_only=True)
    judgements.add("happy", "blithe", sense="later")
    (change,) = thesaurus.import_entries(path, replace=True).changes
    assert change.details == ("removes: blithe", "removes senses: later")
    assert judgements.entry("happy") == expected


def test_a_word_to_judge_goes_if_its_row_is_deleted_from_a_whole_export(thesaurus, words, tmp_path):
    thesaurus.judgements.move("happy", ["glad", "merry"], "mood")
    thesaurus.export(path := tmp_path / "a.tsv", "tsv")
    lines = path.read_text(encoding="utf-8").split("\n")
    path.write_text("\n".join(e for e in lines if "\tmerry\t" not in e), encoding="utf-8")
    thesaurus.import_entries(path, replace=True)
    assert words() == {"happy/a": ["mood: glad/a"]}


def test_a_table_of_version_1_1_is_read_as_it_was(take, thesaurus, words):
    take(
        "\ufeffword,pos,neighbor,neighbor_pos,rank,score,verdict,sense,labels,added,definition,"
        "sense_note,named_by,note,status,example_1,source_1\r\n"
        'tax,n,\'-geld,n,1,,synonym,money,"formal; ""old, rare""",by hand,N/A,'
        '¶¶ 4 ¶  ¶ a\\b,program,one ¶ two,done,"Tax us, etc.",a.txt\r\n'
    )
    assert words() == {"tax/n": ["money: -geld/n synonym (formal, old, rare)"]}
    entry = thesaurus.judgements.entry("tax/n")
    assert entry.sense_details == (SenseDetails("money", "N/A", "¶¶ 4\n\na\\b", True),)
    assert (entry.note, entry.examples[0].text) == ("one\ntwo", "Tax us, etc.")
