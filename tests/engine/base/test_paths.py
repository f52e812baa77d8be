import errno
import os
from pathlib import Path

import pytest

from thesaurus_gui.engine.base.paths import is_writable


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
