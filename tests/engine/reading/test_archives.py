import gzip
import lzma
import zipfile

import pytest

from tests.engine.reading.samples import TEXT, docx, tarred, zipped
from thesaurus_gui.engine.base.errors import ThesaurusError
from thesaurus_gui.engine.reading import limits

MEMBERS = {"./a.txt": "First.", "__MACOSX/._a.txt": b"\0\5", "b.pdf": "junk", "c/d.txt": "Last."}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("x.zip", zipped(MEMBERS | {"t/thesaurus.json": "{}", "t/words.txt": "Words."})),
        ("x.tgz", gzip.compress(tarred(MEMBERS))),
        ("x.tar.xz", lzma.compress(tarred(MEMBERS))),
    ],
    ids=["zip", "tgz", "txz"],
)
def test_a_bad_member_is_named_and_the_rest_are_read(load, name, content):
    documents, report = load(name, content)
    assert [document.name for document in documents] == [f"{name}/a.txt", f"{name}/c/d.txt"]
    assert [skipped.path for skipped in report.skipped] == [f"{name}/b.pdf"]


def test_a_cut_archive_keeps_its_first_members_and_is_reported(load):
    whole = tarred({"a.txt": "First.", "b.txt": TEXT * 1000})
    for name, content in {"x.tar": whole, "x.tar.gz": gzip.compress(whole)}.items():
        documents, report = load(name, content[: len(content) * 3 // 4])
        assert [document.text for document in documents] == ["First."]
        assert report.skipped[0].path == f"{name}/b.txt"


def test_a_wrong_checksum_is_reported(reason):
    content = zipped({"a.txt": "Some words."}, zipfile.ZIP_STORED).replace(b"Some", b"Same")
    assert "damaged" in reason("x.zip", content)


def test_the_nesting_limit(texts):
    content = zipped({"a.txt": "Deep."})
    for _ in range(limits.MAX_NESTING - 1):
        content = zipped({"a.zip": content})
    assert texts("a.zip", content) == ["Deep."]
    with pytest.raises(ThesaurusError, match="nesting limit of 5"):
        texts("a.zip", zipped({"a.zip": content}))


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        ("a.txt.gz", lambda text: gzip.compress(text.encode())),
        ("a.zip", lambda text: zipped({"a.txt": text})),
        ("a.zip", lambda text: zipped({f"{n}.zip": zipped({"a": text[::10]}) for n in range(10)})),
        ("a.tar.xz", lambda text: lzma.compress(tarred({"a.txt": text}), preset=0)),
        ("a.docx", docx),
    ],
)
def test_the_size_limit(load, monkeypatch, name, pack):
    monkeypatch.setattr(limits, "FREE_BYTES", 1_000_000)
    with pytest.raises(ThesaurusError, match="size limit of 1 MB plus 100 times"):
        load(name, pack("a " * 2_000_000))


def test_a_damaged_tar_header_is_reported(load):
    content = tarred({"a.txt": "First.", "b.txt": "Lost."}).replace(b"b.txt", b"c.txt")
    documents, report = load("x.tar", content)
    assert [document.text for document in documents] == ["First."]
    assert "later files" in report.skipped[0].reason
