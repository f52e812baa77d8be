from zipfile import ZipFile

import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.reference import mythes
from thesaurus_gui.engine.reference.listings import Kind
from thesaurus_gui.engine.reference.mythes import read_mythes

ENTRIES = """kühl|2
-|frisch|(ein) bisschen kalt|arschkalt (derb)|warm (Gegenwort)|Temperatur (Oberbegriff)
(Adjektiv)|kühl|gefühllos
warm|1
-|lau|mild
"""


def links(path, word="kühl", pos="x"):
    return [link[:3] for link in read_mythes(path, "de").listing(word, pos).links]


@pytest.mark.parametrize(
    ("named", "encoding", "line_end"),
    [
        ("UTF-8", "utf-8", "\n"),
        ("ISO8859-1", "latin-1", "\n"),
        ("UTF-8", "utf-8-sig", "\r\n"),
        ("UTF-8", "utf-16", "\r\n"),
        ("iso-8859-15 ", "iso8859-15", "\r"),
    ],
)
def test_encodings_and_remarks(tmp_path, named, encoding, line_end):
    path = tmp_path / "th.dat"
    path.write_text(f"{named}\n{ENTRIES}", encoding=encoding, newline=line_end)
    assert links(path) == [
        ("frisch", Kind.SYNONYM, 0),
        ("bisschen kalt", Kind.SYNONYM, 0),
        ("Temperatur", Kind.BROADER, 0),
        ("gefühllos", Kind.SYNONYM, 1),
    ]
    listing = read_mythes(path, "de").listing("kühl", "n")
    assert len(listing.senses) == 1 and listing.opposites == ["warm"]
    assert listing.near_opposites.keys() == {"lau", "mild"}


def test_an_encoding_by_the_name_that_mythes_gives_it(tmp_path):
    (path := tmp_path / "th.dat").write_bytes("microsoft-cp1251\nдом|1\n-|здание".encode("cp1251"))
    assert links(path, "дом") == [("здание", Kind.SYNONYM, 0)]


def test_an_extension_with_several_languages(tmp_path):
    with ZipFile(path := tmp_path / "many.oxt", "w") as archive:
        archive.writestr("a/de_hyphens.dat", "no thesaurus")
        for name, text in (("th_da_DK", "kold|1\n-|kølig\n"), ("th_de_DE", ENTRIES)):
            archive.writestr(f"a/{name}.dat", f"UTF-8\n{text}")
            archive.writestr(f"a/{name}.idx", "")
    assert links(path)[0][0] == "frisch"


def test_a_changed_file_is_read_again(tmp_path):
    for other in ("frisch", "eisig kalt"):
        (path := tmp_path / "th.dat").write_text(f"UTF-8\nkühl|1\n-|{other}\n", encoding="utf-8")
        assert links(path)[0][0] == other


def test_our_own_export_is_a_reference(build, tmp_path):
    thesaurus = build(KITCHEN)
    thesaurus.judgements.add("soup", "potage", "synonym")
    thesaurus.export(path := tmp_path / "own.oxt", "mythes", accepted_only=True)
    found = thesaurus.suggest("We ate two [soups].", reference=path).replacements
    assert ("potages", ("mythes",)) in [(each.text, each.sources) for each in found]


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("empty.dat", b"", "has no entries"),
        ("headless.dat", b"cold|1\n-|icy\n", "first line should name an encoding"),
        ("picture.dat", b"\x89PNG\r\n\x1a\n\0\0", "first line should name an encoding"),
        ("codec.dat", b"hex\ncold|1\n-|icy\n", "first line should name an encoding"),
        ("mislabelled.dat", b"UTF-8\nk\xfchl|1\n-|frisch\n", "UTF-8, but line 2 is not"),
        ("bare.dat", b"UTF-8\ncold, icy\n", "has no entries"),
        ("th.idx", b"UTF-8\n1\ncold|6\n", "only an index"),
        ("cut.oxt", b"PK\x03\x04\x14\0", "not a whole .oxt"),
        ("none.oxt", b"PK\x05\x06" + bytes(18), "holds no thesaurus"),
        ("large.dat", b"UTF-8\n" * 200, "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files(tmp_path, monkeypatch, name, contents, message):
    monkeypatch.setattr(mythes, "LARGEST_FILE", 1_000)
    (path := tmp_path / name).write_bytes(contents)
    with pytest.raises(ThesaurusError, match=message):
        read_mythes(path, "en")
