import numpy as np
import pytest

from scripts.general_english.packed_files import write_packed
from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.store.packed import Packed


@pytest.mark.parametrize("numbers", [[], [0], [255, 256], [2**24, 1], [2**32 - 1], [2**40, 7]])
def test_numbers_of_any_size_come_back(tmp_path, numbers):
    part = {"numbers": np.array(numbers, np.int64), "words": Strings.of(["café", "give up"])}
    write_packed(tmp_path, {"size": 2}, {"part": part})
    packed = Packed(tmp_path)
    assert packed.header["size"] == 2
    assert packed.read("part")["numbers"].tolist() == numbers
    assert packed.read("part")["words"].tolist() == ["café", "give up"]


def test_other_numbers_give_another_digest(tmp_path):
    for number in (1, 2):
        write_packed(tmp_path / str(number), {}, {"part": {"numbers": np.array([number])}})
    assert Packed(tmp_path / "1").header["digest"] != Packed(tmp_path / "2").header["digest"]
