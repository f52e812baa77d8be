import pytest

from thesaurus_gui import ThesaurusError
from thesaurus_gui._front_end import SheetError

BODY = "happy;glad;sad\ntax;duty;gift\n"
EXPECTED = {
    "happy/a": ["glad/a synonym", "sad/a antonym"],
    "tax/n": ["duty/n synonym", "gift/n antonym"],
}


def kinds(found):
    return " ".join(column.kind or "?" for column in found.layout.columns)


@pytest.mark.parametrize(
    "header",
    [
        "Word;Synonym 1;Antonym 1",
        "word;syn1;ant_1",
        "Terme;Synonymes;Contraires",
        "MOT-VEDETTE;EQUIVALENTS;OPPOSÉS",
        "Begriff;Ähnliche Wörter;Gegenteil",
        "término;sinonimos;Antónimo(s)",
        "Base word;Synonyms (comma separated);Opposite words:",
        "skos:prefLabel@en;skos:altLabel@en;opposite",
        "Anything;Synonyms;Antonyms",
    ],
)
def test_the_usual_headings(take, words, header):
    take(f"{header}\n{BODY}")
    assert words() == EXPECTED


@pytest.mark.parametrize(
    "header", ["Term,UF,BT,NT,RT,SN", "Descripteur,EP,TG,TS,TA,NA", "Término,UP,TG,TE,TR,NA"]
)
def test_thesaurus_codes(take, words, thesaurus, header):
    take(f'{header}\ntax,duty,charge,tithe,state,"Of money, only"\n')
    assert words()["tax/n"] == [
        "duty/n synonym", "state/n related", "charge/n broader", "tithe/n narrower",
    ]  # fmt: skip
    assert thesaurus.judgements.entry("tax/n").note == "Of money, only"


def test_numbered_senses_in_one_row(take, words, thesaurus):
    take(
        "Word;Meaning 1;Synonyms 1;Meaning 2;Synonyms 2;Note\ntax;money;duty;a strain;burden;Rare\n"
    )
    take("Word;Meaning 1;Meaning 2;Synonym 1;Synonym 2\nhappy;pleased;lucky;glad;merry\n")
    assert words() == {
        "happy/a": ["glad/a synonym", "merry/a synonym"],
        "tax/n": ["1: duty/n synonym", "2: burden/n synonym"],
    }
    details = thesaurus.judgements.entry("happy").sense_details
    assert [each.definition for each in details] == ["pleased", "lucky"]


@pytest.mark.parametrize(
    "text",
    [
        f"Parola;Simili;Inversi\n{BODY}",
        f"My list\n\nLeft;Middle;Right\n{BODY}",
        f"LEFT;MIDDLE;RIGHT\n{BODY.title()}",
        f"word;like;unlike\n{BODY}",
        f"source word;like;unlike\n{BODY}",
        f"from_here;like;unlike\n{BODY}",
        f"start;choice 1;choice 2\n{BODY}",
        f"woord;synoniemen;antoniemen\n{BODY}".replace("woord", "my word"),
        "left;kind;right\nhappy;adj;glad\n",
        "left;right;times\nhappy;glad;3\n",
        "left;right\n" + "".join(f"{w};x{w}\n" for w in ("ape", "bee", "cat", "dog", "eel")),
        "word;term, vocable\nhappy;glad\nname;word;term\nsad;opposite;antonym\n",
        *(f"{row}\n{BODY}" for row in ("ord;synonymer", "слово;синонимы", "词;同义词")),
        *(f"{row}\n{BODY.title()}" for row in ("Base;Replacement;Avoid", "Name;Also known as")),
        "notes;so far\nterm;meaning\ntax;money\n",
    ],
)
def test_what_may_be_headings_is_refused(take, thesaurus, text):
    with pytest.raises(SheetError, match=r"may be headings or an entry.*headings='no'"):
        take(text)
    assert thesaurus.worklist() == []


@pytest.mark.parametrize(
    "first",
    [
        "Paris;Lutetia",
        "opposite;reverse",
        "contrary;opposite;reverse",
        "note;memo",
        "date;appointment",
        "Give up;quit, yield",
    ],
)
def test_a_first_entry_is_no_header(take, first):
    found = take(f"{first}\nhappy;glad\nname;word;term\nsad;opposite;antonym\n")
    assert (found.entries, found.layout.has_headings) == (4, False)
    assert "no headings" in found.warnings[0]


@pytest.mark.parametrize(
    "options",
    [
        {"columns": "left=headword, MIDDLE=synonyms,Far_right=Contraires"},
        {"columns": {"Left": "headword", 2: "synonym", "Far, right": "antonyms"}},
        {"columns": "1=headword,2=synonyms,3=antonyms", "headings": "yes"},
    ],
)
def test_the_user_names_the_columns(take, words, options):
    take(f"Left;Middle;Far, right\n{BODY}", **options)
    assert words() == EXPECTED


def test_the_user_says_that_there_are_no_headings(take, words):
    take(f"Term;Name;Thing\n{BODY}", headings="no", columns="3=antonyms")
    assert words() == EXPECTED | {"term/x": ["Name/x synonym", "Thing/x antonym"]}


def test_one_unknown_heading_among_known_ones(take, words):
    text = "Word;Synonyms;Unlike;Year;Class\nhappy;glad;sad;1990;adj\ntax;duty;gift;1991;noun\n"
    with pytest.raises(SheetError, match=r"hold: 'Unlike'\..*columns='unlike=KIND'") as refusal:
        take(text)
    assert kinds(refusal.value) == "headword synonyms ? skip pos"
    found = take(text, columns="unlike=antonyms")
    assert words() == EXPECTED
    assert found.warnings == ("The column 'year' was not read. Cells left out: 2.",)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": "headword,synonyms"}, "cannot be understood"),
        ({"columns": "2=friends"}, "Unknown kind of column 'friends'"),
        ({"columns": "9=skip"}, "Unknown column '9'. Choose from: Word, Synonyms, Antonyms"),
        ({"columns": "1=skip"}, "No column holds the headwords"),
        ({"columns": "1=headword,2=headword"}, "Only one column"),
        ({"headings": "maybe"}, "auto, yes, no"),
    ],
)
def test_wrong_options(take, options, message):
    with pytest.raises(ThesaurusError, match=message):
        take(f"Word;Synonyms;Antonyms\n{BODY}", **options)
