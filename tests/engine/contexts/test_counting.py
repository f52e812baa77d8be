"""A table does not depend on how the corpus was cut for counting."""

import pytest

from tests.helpers import KITCHEN, PLAIN, invented_text, row
from thesaurus_gui import CONTEXT_TYPES, Thesaurus
from thesaurus_gui.engine.contexts.counting import stretches_of, write_table


def test_a_count_above_the_range_of_a_float_is_exact(build):
    thesaurus = build("left right\n\n" * 4_097, **PLAIN)
    assert row(thesaurus, "left", "document")["same-document", "right"] == 4_097**2 > 2**24


@pytest.fixture(scope="module")
def thesaurus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    for number in range(5):
        (folder / f"{number}.txt").write_text(KITCHEN + invented_text(number, 60))
    return Thesaurus.build(folder, folder / "t", min_count=1, terms=["ripe tomato"])


@pytest.mark.parametrize("where", [None, "file!=1.txt"])
@pytest.mark.parametrize("contexts", CONTEXT_TYPES)
def test_stretches_leave_no_trace(thesaurus, tmp_path, contexts, where):
    model, files = thesaurus.within(where)._model, []
    counter = model.counter(contexts)
    assert len(stretches_of(model.corpus, counter, 15_000)) > 3
    for memory in (2**30, 15_000):
        (folder := tmp_path / str(memory)).mkdir()
        write_table(counter, model.corpus, memory, lambda *_: None, folder)
        files.append({path.name: path.read_bytes() for path in folder.iterdir()})
    assert files[0] == files[1]
