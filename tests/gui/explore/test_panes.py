import time
from itertools import combinations

import pytest
from PySide6.QtWidgets import QTabBar

from thesaurus_gui import plain_relation
from thesaurus_gui.gui.base.evidence import Evidence
from thesaurus_gui.gui.explore.models.evidence_rows import More


def test_why_groups_contexts_by_relation_and_leads_to_their_sentences(user, sample, qtmodeltester):
    tree, examples = user.window.pane("why").tree, user.window.pane("examples")
    qtmodeltester.check(tree.source)
    relations, grammar = sample.explain("liberty", "freedom").relations, sample.relations("grammar")
    telling = [each for each in relations if each.leading]
    grammatical = [each for each in telling if each.relation.partition(":")[0] in grammar]
    others = [each for each in telling if each not in grammatical]
    assert others[0].share > grammatical[-1].share  # So the order is not that of the shares.
    titles = [plain_relation(each.relation) for each in (*grammatical, *others)]
    assert [node.cells[0] for node in tree.source.rows[: len(titles)]] == titles
    folded = {plain_relation(each.relation) for each in relations if not each.leading}
    assert {node.cells[0].text for node in tree.source.rows[len(titles) : -2]} == folded
    assert sum(node.cells[3].value for node in tree.source.rows[:-2]) == pytest.approx(1)
    top = grammatical[0]
    group = tree.source.index(0, 0)
    row = [tree.source.cell(tree.source.index(0, column, group)).value for column in range(4)]
    assert row == [top.leading[0].display, *top.leading[0].counts, top.leading[0].share]
    assert [node.cells[0] for node in tree.source.rows[-2:]] == ["Only liberty", "Only freedom"]

    user.click(tree, tree.source.index(0, 0, group))
    qtmodeltester.check(examples.model)
    assert examples.model.rowCount() == sum(top.leading[0].counts)
    assert all(example.context for example in examples.model.rows)
    assert "document" in examples.spread.text()
    user.click(tree, tree.source.index(0, 2, group))
    assert examples.model.rowCount() == top.leading[0].counts[1]

    while (fold := tree.source.find(lambda item: item == More(top.relation))).isValid():
        user.click(tree, fold)
    assert tree.source.rowCount(tree.source.index(0, 0)) == top.total


def test_examples_are_made_only_as_they_are_shown_and_widen(user, sample, monkeypatch):
    pane, made = user.window.pane("examples"), []
    kind = type(sample.examples("war"))
    wider = kind.wider
    monkeypatch.setattr(kind, "wider", lambda *given: made.append(1) or wider(*given))
    user.search("government")
    pane.table.scrollToBottom()
    user.wait()
    assert pane.model.rowCount() == sample.word("government").count > 5_000
    assert len(made) < 100
    user.search("war")
    assert pane.table.rowAt(0) == 0
    user.click(pane.table, pane.model.index(0, 0))
    sentence = pane.passage.text.toPlainText()
    assert sentence == pane.model.rows[0].text
    user.press("Return")
    assert sentence in pane.passage.text.toPlainText() != sentence


@pytest.mark.parametrize("title", ["Difference", "Senses"])
def test_a_pane_works_only_in_sight_and_leads_to_sentences(user, title, qtmodeltester):
    pane = user.window.pane(title.lower())
    user.search("duty")
    assert pane.tree.source.rowCount() == 0
    user.choose("Go", title)
    assert pane.is_filled
    qtmodeltester.check(pane.tree.source)
    context = pane.tree.source.find(lambda item: isinstance(item, Evidence) and item.context)
    user.click(pane.tree, context)
    assert context.data() in user.window.pane("examples").caption.text()
    assert user.window.pane("examples").is_filled


def test_opposites_are_marked(user):
    user.search("war")
    column = user.columns.all[0]
    assert (
        "opposite, from texts and WordNet" in column.index(user.listed().index("peace"), 4).data()
    )


def test_two_thesauri_side_by_side(start, farm, sample, qtmodeltester):
    user = start(farm.path)
    user.search("silver")
    user.choose("Tools", "Compare")
    pane = user.window.pane("compare")
    assert "Choose another" in pane.message.text()
    user.research.compared.open(sample.path)
    user.wait()
    for model in (pane.model, pane.tree.source):
        qtmodeltester.check(model)
    assert pane.model.titles == ("farm", "sample")
    assert pane.model.index(0, 1).data() == sample.neighbors("silver")[0].display
    first = pane.tree.source.index(0, 0)
    last = pane.tree.source.index(pane.tree.source.rowCount(first) - 1, 2, first)
    user.click(pane.tree, last)
    assert user.window.pane("examples").model.rowCount() == pane.tree.source.cell(last).value


def test_each_layout_keeps_its_own_panes(user):
    def shown():
        user.wait()
        bars = [bar.geometry() for bar in user.window.findChildren(QTabBar) if bar.isVisible()]
        assert not any(a.intersects(b) for a, b in combinations(bars, 2))
        return {
            dock.windowTitle() for dock in user.window.layouts.docks.values() if not dock.isHidden()
        }

    user.choose("Go", "Compare")
    explore = shown()
    for _ in range(2):
        user.window.layouts.show("write")
        assert shown() == {"Your text"}
        user.window.layouts.show("edit")
        assert "Neighbours" in shown() and "Compare" not in shown()
        assert user.window.layouts.center.currentWidget() is user.window.pane("entry")
        user.window.layouts.show("explore")
        assert shown() == explore
        assert user.window.pane("neighbors").isVisible()
    user.choose("View", "Reset")
    assert shown() == explore - {"Compare"}


@pytest.mark.parametrize("corpus", ["one word", "untagged", "counts"])
def test_no_pane_is_blank_on_a_meagre_corpus(start, build, farm, corpus):
    texts, options = {
        "one word": ("Cats.", {}),
        "untagged": ("kot ma mleko. pies ma mleko.", {"language": "pl"}),
        "counts": (
            "word\trelation\tcontext\tcount\na\tr\tp\t1.5\nb\tr\tp\t2\nb\tr\tq\t2\n",
            {"format": "counts"},
        ),
    }[corpus]
    user = start(build(texts, **options).path)
    user.research.compared.open(farm.path)
    user.window.pane("map").by_sense.click()
    for pane in map(user.window.pane, user.window.layouts.side_panes):
        user.choose("Go", pane.title)
        assert pane.is_filled or pane.message.text(), pane.title
    user.window.layouts.show("write")
    user.wait()
    assert (
        user.window.pane("other-words").is_filled or user.window.pane("other-words").message.text()
    )


def test_a_pane_that_waits_for_a_table_shows_progress_and_can_be_cancelled(
    start, farm, monkeypatch
):
    def endless(*arguments):
        while True:
            arguments[-2]("Counting contexts", 0.5)
            time.sleep(0.01)

    user = start(farm.path)
    window = user.window
    with monkeypatch.context() as patch:
        patch.setattr("thesaurus_gui.engine.model.model.write_table", endless)
        window.layouts.bring_up("sketch")
        user.qtbot.waitUntil(window.progress.isVisible)
        assert window.progress.stage.text() == "Counting contexts"
        window.progress.cancel.click()
        user.wait()
    assert (window.pane("sketch").message.text(), window.progress.isVisible()) == (
        "Cancelled.",
        False,
    )
    user.search("zinc")
    assert window.pane("sketch").is_filled


def test_an_exported_explanation_has_only_contexts(user):
    titles, *rows = user.window.pane("why").tree.source.values()
    assert {len(row) for row in rows} == {len(titles)}
    assert all(isinstance(row[2], int) for row in rows)


def test_the_grouping_of_why_is_remembered(start, farm):
    user = start(farm.path)
    user.window.pane("why").by_word.click()
    user.window.close()
    why = start(farm.path).window.pane("why")
    assert why.by_word.isChecked()
    assert isinstance(why.tree.source.rows[0].item, Evidence)
