import ast
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from thesaurus_gui.engine.base.npy import read_header, read_npz


def test_no_two_threads_parse_a_header_at_once(tmp_path, monkeypatch):
    np.savez_compressed(tmp_path / "a.npz", squares=np.arange(4) ** 2)
    np.save(tmp_path / "a.npy", np.zeros((3, 2), np.int16))
    events, parse = [], ast.literal_eval

    def slowly(text):
        events.append("in")
        time.sleep(0.01)
        events.append("out")
        return parse(text)

    def read(number):
        if number % 2:
            return read_npz(tmp_path / "a.npz")["squares"].tolist()
        with (tmp_path / "a.npy").open("rb") as file:
            return read_header(file)[0]

    monkeypatch.setattr(ast, "literal_eval", slowly)
    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(read, range(8))] == [(3, 2), [0, 1, 4, 9]] * 4
    assert events == ["in", "out"] * 8
