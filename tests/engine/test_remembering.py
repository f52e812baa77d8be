"""The last answers are kept for the next start, and none of them can go stale."""

import shutil
from unittest.mock import Mock

import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import Filter, Thesaurus, ThesaurusError, WordSense
from thesaurus_gui._front_end import Remembering
from thesaurus_gui.engine.api import remembering
from thesaurus_gui.engine.base.progress import silent
from thesaurus_gui.engine.store import cache
from thesaurus_gui.engine.store.stored import Stored, read_json

QUESTIONS = {
    "neighbors": ("soup",),
    "explain": ("soup", "stew"),
    "difference": ("soup", "stew"),
    "project": (["soup", "stew", "tomato"],),
    "choices": ("hot",),
    "known_opposites": ("hot",),
}


def start(path):
    return Remembering.of(Thesaurus.open(path), silent)


def screen(thesaurus):
    return [getattr(thesaurus, name)(*arguments) for name, arguments in QUESTIONS.items()]


@pytest.fixture
def kitchen(build):
    """A thesaurus whose last screen has been kept."""
    with start(path := build(KITCHEN).path) as first:
        screen(first)
        first.keep_answers()
    return path


@pytest.fixture
def worked_out(monkeypatch):
    """The names of the questions that reach the engine."""

    def watched(name, usual):
        return lambda *given, **options: asked.append(name) or usual(*given, **options)

    asked = []
    for name in QUESTIONS:
        monkeypatch.setattr(Thesaurus, name, watched(name, getattr(Thesaurus, name)))
    return asked


def test_the_next_start_has_the_same_answers_without_the_work(kitchen, worked_out):
    kept = screen(start(kitchen))
    assert not worked_out and all(kept)
    assert repr(kept) == repr(screen(Thesaurus.open(kitchen)))


def test_another_question_is_worked_out(kitchen, worked_out):
    thesaurus = start(kitchen)
    thesaurus.neighbors("soup", k=1)
    thesaurus.neighbors("soup", allowed=Filter(min_count=3))
    thesaurus.within(None).neighbors("stew")
    thesaurus.choices("hot", reference="none")
    assert worked_out == ["neighbors"] * 3 + ["choices"]


def test_two_senses_of_one_name_are_never_mixed_up(kitchen):
    thesaurus = start(kitchen)
    soup, places = thesaurus.word("soup"), thesaurus.examples("soup").positions.tolist()
    one, other = (
        WordSense(**vars(soup), sense="1", positions=(at,), confidences=(1,)) for at in places[:2]
    )
    thesaurus.neighbors(one)
    thesaurus.keep_answers()
    assert start(kitchen).neighbors(other) == Thesaurus.open(kitchen).neighbors(other)
    assert Thesaurus.open(kitchen).neighbors(one) != Thesaurus.open(kitchen).neighbors(other)


def test_a_rebuild_makes_them_void(kitchen, worked_out):
    Thesaurus.build([], kitchen, refresh=True, min_count=2).close()
    screen(start(kitchen))
    assert worked_out == [*QUESTIONS]


@pytest.mark.parametrize(("change", "void"), [("program_stamp", 6), ("find_wordnet", 1)])
def test_so_does_another_program_or_wordnet(kitchen, worked_out, monkeypatch, change, void):
    monkeypatch.setattr(remembering, change, Mock(return_value="another"))
    screen(start(kitchen))
    assert len(worked_out) == void


@pytest.mark.parametrize("forged", [None, ["Path", "x"], ["Word", 1], ["__getattr__", "x"], []])
def test_damaged_or_forged_answers_are_worked_out_again(kitchen, worked_out, forged):
    [path] = kitchen.glob("cache/*/answers.blocks")
    if forged is None:
        path.write_bytes(bytes(20) + path.read_bytes()[20:])
    else:
        Stored.write(path.parent, answers=dict.fromkeys(read_json(path), forged))
    assert screen(start(kitchen)) == screen(Thesaurus.open(kitchen))
    assert worked_out == 2 * [*QUESTIONS]


def test_only_the_last_ones_are_kept(kitchen, worked_out):
    thesaurus = start(kitchen)
    for k in range(1, remembering.MOST_ANSWERS + 1):
        thesaurus.neighbors("stew", k=k)
    thesaurus.keep_answers()
    worked_out.clear()
    (later := start(kitchen)).neighbors("stew", k=1)
    later.neighbors("soup")
    assert worked_out == ["neighbors"]


def test_sentences_never_leave_a_read_only_thesaurus(kitchen, monkeypatch, tmp_path):
    shutil.rmtree(kitchen / "cache")
    monkeypatch.setattr(cache, "is_writable", lambda _: False)
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    screen(thesaurus := start(kitchen))
    thesaurus.keep_answers()
    assert [*tmp_path.glob("tables/*")] and not [*tmp_path.rglob("answers.blocks")]


def test_a_closed_thesaurus_gives_none(kitchen):
    (thesaurus := start(kitchen)).close()
    with pytest.raises(ThesaurusError, match="closed"):
        thesaurus.neighbors("soup")
