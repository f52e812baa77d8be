import errno
import os
from pathlib import Path

import pytest

from thesaurus_gui.engine.base import paths
from thesaurus_gui.engine.base.paths import is_writable, put_in_place


def test_trying_a_folder_leaves_nothing_in_it(tmp_path):
    assert is_writable(tmp_path)
    assert not is_writable(tmp_path / "missing")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("code", "writable"), [(errno.EACCES, False), (errno.EROFS, False), (errno.ENOSPC, True)]
)
def test_a_refused_write_decides_though_the_system_allows_access(
    tmp_path, monkeypatch, code, writable
):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "touch", refuse)
    assert os.access(tmp_path, os.W_OK)
    assert is_writable(tmp_path) is writable


def test_a_draft_waits_for_a_reader_of_its_target(tmp_path, monkeypatch):
    (draft := tmp_path / "draft").write_text("new")
    (target := tmp_path / "target").write_text("old")
    with target.open() as reader:
        monkeypatch.setattr(paths.time, "sleep", lambda _: reader.close())
        put_in_place(draft, target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["new"]


def test_a_lasting_refusal_is_raised_after_the_last_pause(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    waited = []
    monkeypatch.setattr(paths, "PAUSES", (1, 2))
    monkeypatch.setattr(paths.time, "sleep", waited.append)
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(PermissionError):
        put_in_place(tmp_path / "draft", tmp_path / "target")
    assert waited == [1, 2]
