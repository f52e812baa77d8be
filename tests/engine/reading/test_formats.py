import bz2
import gzip
import lzma
import random
import re
import sys
import zipfile
from io import BytesIO

import pytest

from tests.engine.reading.samples import (
    ANNOTATED,
    ENCODINGS,
    PROSE,
    TEXT,
    as_bytes,
    read_all,
    words,
    zipped,
)
from thesaurus_gui.engine.base.errors import ThesaurusError
from thesaurus_gui.engine.language.tags import TAGS
from thesaurus_gui.engine.reading import INPUT_FORMATS, check_read_options
from thesaurus_gui.engine.settings.reading import ReadOptions

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

SAMPLES = PROSE | ANNOTATED
LINE_ENDS = ("\n", "\r\n", "\r")
TEXTUAL = [name for name, content in SAMPLES.items() if isinstance(content, str)]


def test_every_format_has_a_sample(tmp_path):
    for name, content in SAMPLES.items():
        (tmp_path / name).write_bytes(as_bytes(content))
    _, report = read_all(tmp_path)
    assert set(report.formats) == set(INPUT_FORMATS) - {"counts"}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_same_words_from_every_format_and_container(texts, name):
    content = as_bytes(SAMPLES[name])
    for saved, packed in {
        name: content,
        name.upper(): content,
        f"{name}.gz": gzip.compress(content),
        f"{name}.bz2": bz2.compress(content),
        f"{name}.xz": lzma.compress(content),
        f"{name}.zst": zstd.compress(content),
        "outer.zip": zipped({name: content}),
    }.items():
        assert words(" ".join(texts(saved, packed))) == words(TEXT), saved


# These hold so little prose between their tags that chardet cannot tell one-byte encodings apart.
NEED_A_NAMED_ENCODING = {"tagged.txt", "words.xml"}


@pytest.mark.parametrize("name", TEXTUAL)
@pytest.mark.parametrize("encoding", [*ENCODINGS, "mac-roman"])
def test_the_same_text_from_every_encoding_and_line_end(texts, name, encoding):
    clean = texts(name, SAMPLES[name])
    # Only the classic Mac ended lines with a bare CR, and chardet takes that as evidence.
    for line_end in {"cp1252": ("\n", "\r\n"), "mac-roman": ("\r",)}.get(encoding, LINE_ENDS):
        content = re.sub("\r?\n", line_end, SAMPLES[name]).encode(encoding)
        is_named = name in NEED_A_NAMED_ENCODING and not encoding.startswith("utf")
        assert texts(name, content, encoding=encoding if is_named else None) == clean


@pytest.mark.parametrize("name", TEXTUAL)
def test_an_empty_file_is_no_fault(texts, name):
    assert texts(name, "") == texts(name, " \n") == []


def damage(content, rng):
    content = bytearray(content)
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(content) + 1)
        end = start + rng.choice([0, 1, 1, 5, 40, len(content)])
        marks = [b"\t", b"\n", b'"', b"<", b"&#0;", b"&#xd800;", b"\\ud800", b"-1", b"{", b"\0"]
        content[start:end] = rng.choice([b"", rng.randbytes(3), content[start:end] * 2, *marks])
    return bytes(content)


def damage_a_member(content, rng):
    with zipfile.ZipFile(BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    victim = rng.choice(list(members))
    return zipped(members | {victim: damage(members[victim], rng)})


@pytest.mark.parametrize("name", [*SAMPLES, "a.tar.gz"])
def test_damaged_input_gives_sound_documents_or_a_reason(load, name):
    rng = random.Random(name)
    clean = as_bytes(SAMPLES.get(name) or gzip.compress(SAMPLES["a.tar"], mtime=0))
    for _ in range(40):
        spoil = rng.choice([damage, damage_a_member]) if clean.startswith(b"PK") else damage
        try:
            documents, report = load(name, spoil(clean, rng))
        except ThesaurusError as error:  # A damaged header may declare any size.
            assert "size limit" in str(error)
            continue
        assert all(skipped.path.startswith(name) and skipped.reason for skipped in report.skipped)
        if name in TEXTUAL:  # Our own code must name the fault, and not trip over it.
            assert not [s for s in report.skipped if "not what its name says" in s.reason]
        for document in documents:
            assert document.text.strip().encode()
            assert not re.search("[\r\0\ufeff]", document.text)
            for sentence in document.sentences or ():
                for token in sentence:
                    assert 0 <= token.start < token.end <= len(document.text)
                    assert -1 <= token.head < len(sentence)
                    assert token.tag in TAGS


def test_an_unknown_type_is_read_only_if_named_or_forced(tmp_path, texts):
    assert texts("corpus.en", "Some words.") == ["Some words."]
    assert "format='text'" in read_all(tmp_path)[1].skipped[0].reason
    assert len(read_all(tmp_path, format="text")[0]) == 1


def test_an_old_word_file_says_what_to_do(reason):
    assert "save it as DOCX" in reason("a.doc", b"\xd0\xcf\x11\xe0")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format": "doc"}, "Choose from: text"),
        ({"encoding": "klingon"}, "Unknown encoding 'klingon'"),
        ({"encoding": "zip"}, "Unknown encoding"),
        ({"columns": ("word", "colour")}, "Unknown column 'colour'"),
        ({"columns": ("tag", "lemma")}, "must include 'word'"),
        ({"columns": ("word", "tag", "pos")}, "twice"),
        ({"where": "year"}, "year<1900"),
    ],
)
def test_wrong_options_are_refused(options, message):
    with pytest.raises(ThesaurusError, match=message):
        check_read_options(ReadOptions(**options))


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("alice.epub", "Alice was beginning to get very tired", "stylesheet"),
        ("moby-dick.epub", "Call me Ishmael.", "xhtml"),
        ("gum_news_nasa.vrt", "NASA celebrates 30th anniversary", "nsubj"),
        ("multicolumn.pdf", "consectetuer adipiscing elit", "-\n"),
        ("notes.docx", "Test footnote.", "My note"),
        ("tables.docx", "Lebron James\n\nBasketball", "JamesBasketball"),
        ("track_changes_deletion.docx", "text with a deletion", "excessively"),
        ("sintel_en.srt", "This blade has a dark past.", "00:"),
        ("wells-time-machine.tei.xml", "The Time Traveller (for so", "ELTeC"),
    ],
)
def test_real_files(data, name, present, absent):
    documents, report = read_all(data / "formats" / name)
    text = "\n".join(document.text for document in documents)
    assert report.skipped == []
    assert present in text
    assert absent not in text
    assert not re.search(r"</?\w+>|&#?\w+;|[\ufffd\ufffe]", text)
