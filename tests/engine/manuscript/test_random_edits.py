"""Random edits, checked against a plain string and a plain way to accept and reject."""

import random
import re
import zipfile
from itertools import pairwise, takewhile
from operator import eq

import pytest
from lxml import etree

from tests.engine.manuscript import documents as d
from tests.engine.reading.samples import zipped
from thesaurus_gui import Manuscript, Style, ThesaurusError
from thesaurus_gui.engine.manuscript import records


def edit_at_random(manuscript, draw, times):
    """Gives each text that it has had."""
    texts = [manuscript.text]
    for _ in range(times):
        text, changes = texts[-1], manuscript.changes
        start, end, new = draw.choices((d.random_edit, d.random_move), (5, 1))[0](draw, text)
        try:
            manuscript.replace(start, end, new)
        except ThesaurusError:
            assert (manuscript.text, manuscript.changes) == (text, changes)
            assert "\n" in text[start:end] or re.search(r"\d", text[max(start - 1, 0) : end + 1])
        else:
            texts.append(text[:start] + new + text[end:])
        check_changes(manuscript, texts[-1])
    return texts


def check_changes(manuscript, text):
    assert manuscript.text == text
    changes = manuscript.changes
    assert all(one.end < other.start for one, other in pairwise(changes))
    marked = [(a, b) for a, b, style in manuscript.styles(0, len(text)) if Style.CHANGED in style]
    assert sum(b - a for a, b in marked) == sum(len(change.new) for change in changes)
    for change in reversed(changes):
        assert text[change.start : change.end] == change.new != change.old
        text = text[: change.start] + change.old + text[change.end :]
    assert text == manuscript.original


def other_parts(path):
    with zipfile.ZipFile(path) as archive:
        return [(name, name == d.MAIN or archive.read(name)) for name in archive.namelist()]


def fixed_things(body):
    """What no edit may remove, add or reorder. A section ends where its paragraph does."""
    kinds = "footnote|comment|bookmark|drawing|pict|sym|oMath|fldChar|instrText|tc$|sdt$"
    return [
        d.name(each)
        for _, each in etree.iterwalk(body)
        if re.match(kinds, d.name(each)) or each.find("{*}pPr/{*}sectPr") is not None
    ]


def emphasis(manuscript):
    text, both = manuscript.text, Style.ITALIC | Style.BOLD
    places = ((at, s & both) for a, b, s in manuscript.styles(0, len(text)) for at in range(a, b))
    return {at: style for at, style in places if style and text[at] != "\n"}


def check_copies(manuscript, folder):
    original, tracked, clean = manuscript.path, folder / "tracked.docx", folder / "clean.docx"
    manuscript.save(tracked)
    manuscript.save(clean, track_changes=False)
    assert d.text_of(d.body_of(original)) == manuscript.original
    assert list(d.flat(d.resolved(tracked, accept=False))) == list(d.flat(d.body_of(original)))
    assert list(d.flat(d.resolved(tracked, accept=True))) == list(d.flat(d.body_of(clean)))
    assert d.text_of(d.body_of(clean)) == manuscript.text
    for copy in (tracked, clean):
        d.check_is_valid(d.body_of(copy))
        assert fixed_things(d.body_of(copy)) == fixed_things(d.body_of(original))
        assert other_parts(copy) == other_parts(original)
        reopened, length = Manuscript.open(copy), len(manuscript.text)
        assert reopened.text == manuscript.text
        assert reopened.anchors(0, length) == manuscript.anchors(0, length)
    anchors = manuscript.anchors(0, length)
    for start in range(0, length, 3):
        within = [each for each in anchors if start <= each[0] <= start + 2]
        assert manuscript.anchors(start, start + 2) == within


def shared_length(one, other):
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


def generated(folder, draw):
    members = d.members(d.random_body(draw))
    if draw.random() < 0.2:
        members[d.MAIN] = members[d.MAIN].replace(d.WORD, d.STRICT)
    (folder / "a.docx").write_bytes(zipped(members))
    return Manuscript.open(folder / "a.docx")


@pytest.mark.parametrize("seed", range(60))
def test_edits_in_a_generated_file_can_be_accepted_or_rejected(tmp_path, seed):
    manuscript = generated(tmp_path, draw := random.Random(seed))
    edit_at_random(manuscript, draw, draw.choice((3, 15, 60)))
    check_copies(manuscript, tmp_path)
    assert emphasis(Manuscript.open(tmp_path / "tracked.docx")) == emphasis(manuscript)
    assert emphasis(restarted(manuscript)) == emphasis(manuscript)


LOOKS = ("", "", "<w:i/>", "<w:b/>", d.tag("rStyle", val="S"), d.tag("vertAlign", val="subscript"))


def restarted(manuscript):
    record = records.record_of(manuscript, "copy")
    return records.manuscript_of(record, lambda _: records.source_bytes(manuscript))


def looks_of_words(path):
    runs = d.body_of(path).iter("{*}r")
    return {
        word: d.described(r.find("{*}rPr")) for r in runs for word in "".join(r.itertext()).split()
    }


@pytest.mark.parametrize("seed", range(60))
def test_moved_words_keep_their_formats(tmp_path, seed):
    """No word comes twice, so each must look in the copy as it does in the original."""
    draw, words = random.Random(seed), iter(f"word{number}" for number in range(999))
    runs = [[d.r(f"{next(words)} ", draw.choice(LOOKS)) for _ in range(15)] for _ in range(9)]
    (tmp_path / "a.docx").write_bytes(d.document("".join(d.p(*each) for each in runs)))
    manuscript, expected = Manuscript.open(tmp_path / "a.docx"), looks_of_words(tmp_path / "a.docx")
    for _ in range(draw.randint(1, 3)):
        text = manuscript.text
        starts = [word.start() for word in re.finditer(r"\S+", text)][
            ::5
        ]  # Five words are sure to count.
        first = draw.randrange(len(starts) - 8)
        last = first + draw.choice((1, 2, 7))
        start, end, to = starts[first], starts[last], draw.choice(starts[:first] + starts[last:])
        moved, at = text[start:end], to if to < start else to - (end - start)
        rest = text[:start] + text[end:]
        low, high = min(start, to), max(end, to)
        wide = (rest[:at] + moved + rest[at:])[low:high]
        shift = len(moved) * (to < start)
        cut_first = [(start, end, ""), (at, at, moved)]
        paste_first = [(to, to, moved), (start + shift, end + shift, "")]
        for each in draw.choice((cut_first, paste_first, [(low, high, wide)])):
            manuscript.replace(*each)
            manuscript.styles(0, len(manuscript.text))
        if draw.random() < 0.3:
            manuscript.replace(low, high, text[low:high])
            manuscript.replace(low, high, wide)
    typed_at = draw.choice((at, at + len(moved)))
    for offset, key in enumerate("and more ", typed_at):
        manuscript.replace(offset, offset, key)
    check_copies(manuscript, tmp_path)
    assert looks_of_words(tmp_path / "clean.docx").items() >= expected.items()
    shown = emphasis(Manuscript.open(tmp_path / "clean.docx"))
    assert emphasis(manuscript) == emphasis(restarted(manuscript)) == shown


@pytest.mark.parametrize("name", ["notes", "tables", "track_changes_deletion"])
@pytest.mark.parametrize("seed", range(5))
def test_edits_in_a_file_from_word_can_be_accepted_or_rejected(tmp_path, data, name, seed):
    manuscript = Manuscript.open(data / "formats" / f"{name}.docx")
    edit_at_random(manuscript, random.Random(seed), 3 + 5 * seed)
    check_copies(manuscript, tmp_path)


@pytest.mark.parametrize("seed", range(10))
def test_a_saved_chapter_can_be_revised_again(tmp_path, seed):
    manuscript = generated(tmp_path, draw := random.Random(seed))
    for name in ("b.docx", "c.docx"):
        edit_at_random(manuscript, draw, 15)
        manuscript.save(tmp_path / name)
        text, manuscript = manuscript.text, Manuscript.open(tmp_path / name)
        assert (manuscript.text, manuscript.changes) == (text, [])
    d.check_is_valid(d.body_of(manuscript.path))
    rejected = d.resolved(manuscript.path, accept=False)
    assert list(d.flat(rejected)) == list(d.flat(d.body_of(tmp_path / "a.docx")))


@pytest.mark.parametrize("seed", range(30))
def test_undo_and_redo_reach_every_earlier_text_through_one_wide_range(tmp_path, seed):
    manuscript = generated(tmp_path, draw := random.Random(seed))
    texts = edit_at_random(manuscript, draw, 25)
    for wanted in [*draw.choices(texts, k=10), texts[0]]:
        text = manuscript.text
        head = draw.randint(0, shared_length(text, wanted))
        tail = draw.randint(0, shared_length(text[head:][::-1], wanted[head:][::-1]))
        manuscript.replace(head, len(text) - tail, wanted[head : len(wanted) - tail])
        check_changes(manuscript, wanted)
    assert manuscript.changes == []


@pytest.mark.parametrize("seed", range(20))
def test_changes_can_be_taken_back_in_any_order(tmp_path, seed):
    manuscript = generated(tmp_path, draw := random.Random(seed))
    edit_at_random(manuscript, draw, 25)
    while changes := manuscript.changes:
        text, change = manuscript.text, draw.choice(changes)
        manuscript.take_back(change)
        check_changes(manuscript, text[: change.start] + change.old + text[change.end :])
        assert len(manuscript.changes) < len(changes)
    assert manuscript.to_bytes() == manuscript.path.read_bytes()


@pytest.mark.parametrize("seed", range(30))
def test_a_text_file_with_mixed_line_ends_reads_back_as_edited(tmp_path, seed, monkeypatch):
    monkeypatch.setattr("thesaurus_gui.engine.manuscript.rope._CHUNK", 7)
    draw = random.Random(seed)
    written = "".join(draw.choices((*d.WORDS, " ", "\r", "\n", "\r\n"), k=60))
    (tmp_path / "a.txt").write_bytes(written.encode("utf-8-sig"))
    manuscript = Manuscript.open(tmp_path / "a.txt")
    for _ in range(20):
        text = manuscript.text
        start, end, new = d.random_edit(draw, text)
        manuscript.replace(start, end, new)
        check_changes(manuscript, text[:start] + new + text[end:])
        (tmp_path / "b.txt").write_bytes(manuscript.to_bytes())
        assert (tmp_path / "b.txt").read_text("utf-8-sig") == manuscript.text
    manuscript.save(tmp_path / "c.txt")
    assert (tmp_path / "c.txt").read_bytes() == manuscript.to_bytes()
