"""Every stand-in gives the very same result as its kernel, so no answer depends on which ran."""

import gc
from copy import deepcopy

import numpy as np
import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import SIMILARITIES, Thesaurus
from thesaurus_gui.engine.base.kernels import Deferred
from thesaurus_gui.engine.similarity import column_sort, ready_index
from thesaurus_gui.engine.store.block_arrays import BlockArray

ODD_TEXT = "Don't  stir\tthe soup ,  they’d said.\n\n“ﬁne” stew… " + "very " * 90 + "hot stew."


def assert_same(one, other):
    if isinstance(one, tuple):
        for each in zip(one, other, strict=True):
            assert_same(*each)
    elif isinstance(one, np.ndarray):
        assert (one.dtype, one.tobytes()) == (other.dtype, other.tobytes())
    else:
        assert one == other


@pytest.fixture
def compared(monkeypatch):
    """Runs both on each call, and gathers the kernels that were compared."""

    def both(self, *arguments):
        # A kernel may be filling one row of an array while another thread fills the next.
        own, theirs = deepcopy(arguments), deepcopy(arguments)
        with np.errstate(all="raise", under="ignore"):
            expected = self.stand_in(*theirs)
        assert_same(self.compiled(*own), expected)
        if self.__name__ != "_compact":  # What lies beyond its kept cells is rubbish.
            assert_same(own, theirs)
        called.add(self)
        return self.compiled(*arguments)

    called = set()
    monkeypatch.setattr(Deferred, "__call__", both)
    monkeypatch.setattr("thesaurus_gui.engine.similarity.space.side_by_side", _in_turn)
    return called


def _in_turn(function, *items):
    return tuple(map(function, items))


def test_on_every_call_of_real_queries(build, compared, monkeypatch):
    rng, words = np.random.default_rng(0), KITCHEN.split()
    shuffled = " ".join(rng.choice(words, 12_000))
    path = build({"a.txt": KITCHEN, "b.txt": ODD_TEXT, "c.txt": shuffled}).path
    monkeypatch.setattr(ready_index, "FEWEST_CELLS", 0)
    monkeypatch.setattr(column_sort, "BUCKET_CELLS", 200)
    monkeypatch.setattr(BlockArray, "pool_bytes", 2**14)
    monkeypatch.setattr("thesaurus_gui.engine.similarity.space._FEWEST_TO_HALVE", 40)
    thesaurus = Thesaurus.open(path)
    for measure in ("recommended", *(f"{name}:ppmi" for name in SIMILARITIES)):
        for k in (1, 3, 400):
            assert thesaurus.neighbors("soup", measure, k=k)
        thesaurus.explain("soup", "stew", measure)
    for word in ("stew", "stir", "say"):
        assert [*thesaurus.examples(word)[:40]] and thesaurus.examples(word).wider(0)
    assert [*thesaurus.find("[]")[:300]]
    ours = [each for each in gc.get_objects() if type(each) is Deferred]
    assert compared == {each for each in ours if each.__module__.startswith("thesaurus_gui")}
