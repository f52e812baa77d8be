from datetime import datetime

import pytest

from thesaurus_gui import Thesaurus, ThesaurusError

SPOILERS = {
    "empty": lambda path: path.write_bytes(b""),
    "gone": lambda path: path.unlink(),
    "damaged": lambda path: path.write_bytes(b"noise" * 1000),
}


@pytest.mark.parametrize("state", SPOILERS)
def test_the_newest_backup_is_offered_and_restored(thesaurus, judgements, state):
    judgements.judge("copper", "zinc", "related")
    judgements.judge("copper", "tin", "synonym")
    before = judgements.entries()
    SPOILERS[state](path := judgements.path)
    spoilt = path.read_bytes() if path.exists() else None
    judgements = Thesaurus.open(thesaurus.path).judgements
    for action in (judgements.entries, lambda: judgements.add("copper", "brass")):
        with pytest.raises(ThesaurusError, match=rf"{state}.* call judgements.restore") as caught:
            action()
    assert caught.value.backup == judgements.backups()[0]
    aside = judgements.restore()
    assert (aside and aside.read_bytes()) == spoilt
    assert judgements.entries() == before
    assert judgements.undo()[0].verdicts == {"zinc/x": "related"}


def test_a_damaged_backup_is_passed_over(judgements):
    judgements.judge("copper", "zinc", "related")
    judgements.judge("copper", "tin", "synonym")
    for path in (judgements.backups()[0].path, judgements.path):
        SPOILERS["damaged"](path)
    judgements.restore()
    assert judgements.entry("copper").verdicts == {"zinc/x": "related"}


def test_without_a_backup_one_can_start_afresh(thesaurus, judgements):
    SPOILERS["damaged"](judgements.path)
    with pytest.raises(ThesaurusError, match="There is no backup"):
        judgements.entries()
    with pytest.raises(ThesaurusError, match="no sound backup"):
        judgements.restore()
    assert judgements.start_afresh().read_bytes().startswith(b"noise")
    assert judgements.add("copper", "brass").verdicts


def test_an_empty_file_without_a_backup_is_reported_and_usable(judgements):
    judgements.path.touch()
    assert judgements.entries() == []
    assert "is empty" in judgements.take_warnings()[0]
    assert judgements.add("copper", "brass").verdicts


def test_a_first_change_that_fails_leaves_no_empty_file(judgements):
    with pytest.raises(ThesaurusError):
        judgements.judge("copper", "zink", "related")
    assert judgements.path.stat().st_size


def test_a_few_days_are_kept_whatever_the_clock_says(judgements, monkeypatch):
    class Clock(datetime):
        now = staticmethod(lambda: datetime(2020, 1, day, hour))

    monkeypatch.setattr("thesaurus_gui.engine.judgements.storage.backups.datetime", Clock)
    for day in (2, 3, 4, 5, 6, 7, 1):
        for hour in (9, 10, 11):
            judgements.set_note("copper", f"{day} {hour}")
    kept = [(each.time.day, each.time.hour) for each in judgements.backups()]
    assert kept == [(1, 11), (1, 10), (7, 11), (6, 11), (5, 11), (4, 11)]


def test_a_failed_backup_is_a_warning(thesaurus, judgements):
    (thesaurus.path / "judgements-backups").touch()
    assert judgements.add("copper", "brass").verdicts
    assert "no backup could be made" in judgements.take_warnings()[0]
