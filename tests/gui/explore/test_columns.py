from time import sleep

from thesaurus_gui import Contexts, Filter, Thesaurus
from thesaurus_gui.gui.explore.views.method_dialogs import (
    ContextsDialog,
    FilterDialog,
    MeasureDialog,
)


def test_each_table_is_prepared_once_however_slow_the_queries(start, farm, monkeypatch):
    prepared, neighbors = [], Thesaurus.neighbors
    monkeypatch.setattr(Thesaurus, "prepare", lambda _, measure, *rest: prepared.append(measure))
    monkeypatch.setattr(Thesaurus, "neighbors", lambda *a, **k: sleep(0.05) or neighbors(*a, **k))
    user = start(farm.path)
    assert prepared == [column.choice.measure for column in user.columns.all]


def test_a_selected_word_is_selected_in_every_column_and_on_the_map(user):
    views = [view.list for view in user.window.pane("neighbors").views]
    user.click(views[3], views[3].column.index(user.listed(3).index("independence"), 0))
    assert [view.current.word for view in views] == ["independence"] * 4
    assert user.window.pane("map").plot.selected == "independence/n"
    assert user.window.pane("why").caption.text().startswith("Min/Max MI")
    user.press("Left")
    assert user.columns.active is user.columns.all[2]


def test_columns_change_their_measure_and_contexts(start, farm):
    user = start(farm.path)
    user.search("cat")
    menu = user.window.pane("neighbors").views[1].header.menu()
    user.choose("Any similarity", menu=menu)
    dialog = user.dialog(MeasureDialog)
    dialog.similarity.setCurrentText("lin")
    dialog.weighting.setCurrentText("sppmi")
    dialog.shift.setValue(0.5)
    dialog.apply()
    user.choose("Contexts for", "Every", "bigram", menu=menu)
    user.choose("Move left", menu=menu)
    assert user.columns.all[0].rows == farm.neighbors("cat", "lin:sppmi:0.5", "bigram", 30)

    user.choose("View", "Similar by", "Size, relations")
    dialog = user.dialog(ContextsDialog)
    dialog.kind.setCurrentText("directed")
    user.wait()
    dialog.reach.setValue(3)
    dialog.relations.setCurrentRow(1)
    dialog.relations.setFocus()
    user.press("Space")
    dialog.dimensions.editor.setPlainText("8")
    dialog.apply()
    user.wait()
    limited = Contexts("directed:3", ["near-right"], dimension_words=8)
    assert user.columns.contexts == limited
    assert user.columns.all[1].rows == farm.neighbors("cat", "recommended", limited, 30)

    user.choose("View", "Add a column", "Tanimoto")
    user.choose("Remove", menu=menu)
    assert [view.header.text() for view in user.window.pane("neighbors").views][-1] == "Tanimoto ▾"
    assert len(user.columns.all) == 4


def test_filters(user, sample):
    user.choose("View", "Filter")
    dialog = user.dialog(FilterDialog)
    dialog.part.setCurrentText("Any")
    dialog.least.setValue(100)
    dialog.among.editor.setPlainText("free\nfreedom\nhatred")
    dialog.apply()
    user.wait()
    allowed = Filter("nvarx", min_count=100, among=["free", "freedom", "hatred"])
    assert user.columns.all[0].rows == sample.neighbors("liberty", allowed=allowed)
    assert "Filtered" in user.explore.method_bar.filter.text()


def test_a_neighbour_that_one_document_carries_is_marked(start, texts, tmp_path):
    (texts / "4.txt").write_text("The miner melted the pure cobalt. " * 30, encoding="utf-8")
    user = start(Thesaurus.build([texts], tmp_path / "t").path)
    user.search("zinc")
    notes = {row[0]: row[-1] for row in user.columns.all[0].values()}
    assert notes["cobalt"] == "mostly in one document"
    assert "one document" not in notes["copper"]
