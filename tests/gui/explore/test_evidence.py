from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from thesaurus_gui.gui.base.evidence import Evidence
from thesaurus_gui.gui.explore.models.evidence_rows import More
from thesaurus_gui.gui.explore.models.sketch_grid import CONTEXTS_AT_FIRST, LineKind


def lines_for(user, evidence):
    user.session.selection.show_examples(evidence)
    concordancer = user.research.concordancer
    user.qtbot.waitUntil(lambda: bool(concordancer.found() or concordancer.problem), timeout=60_000)
    return len(concordancer.found().lines)


def shares(nodes):
    return sum(node.cells[3].value for node in nodes if len(node.cells) > 3)


def test_why_by_word_leads_with_what_is_well_attested_and_its_shares_add_up(user, qtmodeltester):
    user.window.pane("why").by_word.click()
    user.wait()
    tree = user.window.pane("why").tree
    first = [node for node in tree.source.rows if isinstance(node.item, Evidence)]
    assert all(min(node.cells[1].value, node.cells[2].value) >= 2 for node in first)
    assert len({node.item.context for node in first}) == len(first) == 8
    assert shares(tree.source.rows) == pytest.approx(1)
    assert all(node.item.row.pos for node in first)
    folds = [node.item for node in tree.source.rows if isinstance(node.item, More)]
    assert folds == [More("content"), More("thin"), More("function")]
    for more in folds:
        user.click(tree, tree.source.find(lambda item, m=more: item == m))
        assert shares(tree.source.rows) == pytest.approx(1)
    qtmodeltester.check(tree.source)
    *groups, only_first, only_second = tree.source.rows
    assert (only_first.cells[0], only_second.cells[0]) == ("Only liberty", "Only freedom")
    listed = [node.item.row.filler for node in groups if isinstance(node.item, Evidence)]
    folded = user.session.thesaurus.explain("liberty", "freedom", k=8).folded
    assert len({*listed}) == len(listed) == 8 + sum(min(each.count, 24) for each in folded)
    assert tree.isExpanded(tree.source.index(only_second.row, 0))
    for group in groups:
        assert not group.children or shares(group.children) == pytest.approx(shares([group]))


def test_why_names_each_word_once_until_it_is_unfolded(user, sample):
    tree = user.window.pane("why").tree

    def rows():
        return [row for group in tree.source.rows for row in group.children]

    named = [row.item for row in rows() if isinstance(row.item, Evidence)]
    assert len({each.row.context for each in named}) == len(named)
    assert all(each.row.pos for each in named)
    relations = sample.explain("liberty", "freedom").relations
    before = next(each for each in relations if each.relation == "left:1")
    while (fold := tree.source.find(lambda item: item == More("left:1"))).isValid():
        user.click(tree, fold)
    (group,) = (each for each in tree.source.rows if each.tip.startswith("left:1:"))
    assert len(group.children) == before.total and not group.children[-1].item.row.pos
    for group in tree.source.rows[:-2]:
        assert shares(group.children) == pytest.approx(shares([group]))

    user.click(tree, tree.source.find(lambda item: item == More("only 1")))
    assert len(tree.source.rows[-1].children) == 12 + 24 + 1
    assert tree.currentIndex().parent().data() == "Only freedom"


def test_relations_are_worded_for_the_language_of_the_corpus(start, build):
    text = "Er versucht zu schlafen. Sie beginnt zu schlafen. Er beginnt zu lachen. " * 3
    user, title = start(build(text, language="de").path), "before (zu +) infinitive"
    user.search("versuchen")
    why = user.window.pane("why").tree
    user.click(why, why.source.find(lambda item: getattr(item, "display", "") == "schlafen"))
    assert why.currentIndex().parent().data() == title
    assert user.window.pane("examples").caption.text() == f"{title}: schlafen"
    user.choose("Go", "Sketch")
    assert title in {row[0] for row in user.window.pane("sketch").view.grid.values()}
    user.choose("Go", "Difference")
    assert title in {row[0] for row in user.window.pane("difference").tree.source.values()}


@pytest.mark.parametrize("title", ["Why", "Difference"])
def test_each_count_of_a_pair_has_that_many_lines(user, title):
    user.choose("Go", title)
    groups = user.window.pane(title.lower()).tree.source.rows
    rows = [row for group in groups for row in group.children if isinstance(row.item, Evidence)]
    for row in rows[:: len(rows) // 12]:
        for word, count in zip(row.item.words, row.cells[1:3], strict=True):
            assert lines_for(user, replace(row.item, words=(word,))) == count.value


def test_the_count_of_a_clue_in_senses_opens_its_lines(user):
    user.choose("Go", "Senses")
    tree = user.window.pane("senses").tree
    clue = tree.source.find(lambda item: isinstance(item, Evidence)).siblingAtColumn(1)
    user.click(tree, clue)
    assert f"clue, {user.window.pane('concordance').table.lines.rowCount()} use" in clue.data()


def test_the_sketch_is_a_grid_whose_counts_open_their_lines(user, sample, qtmodeltester):
    user.search("tax/n")
    user.choose("Go", "Sketch")
    view, grid = user.window.pane("sketch").view, user.window.pane("sketch").view.grid
    qtmodeltester.check(grid)
    first, second, *_ = sample.sketch("tax/n")
    assert [line.count for line in grid.rows[0][:2]] == [first.count, second.count]
    assert grid.rows[1][0].text == f"“{first.phrase}”"
    count = view.visualRect(grid.index(0, 1))
    at = QPoint(count.right() - 12, count.center().y())
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.wait()
    assert user.window.pane("concordance").table.lines.rowCount() == second.count

    user.click(view, grid.find(More(first.relation)))
    contexts = [row[0] for row in grid.rows if row[0] and row[0].kind is LineKind.CONTEXT]
    longer = [line for line in contexts if line.item.relation == first.relation]
    assert len(longer) == 3 * CONTEXTS_AT_FIRST
    lines = [line for row in grid.rows for line in row if line and line.count]
    for line in lines[:: len(lines) // 15]:
        assert lines_for(user, line.item) == line.count


def test_a_sketch_starts_from_a_pair(user, sample):
    user.search("high tax")
    user.take_offer("Sketch the pair")
    pane, uses = user.window.pane("sketch"), len(sample.lines("high tax"))
    assert (pane.heading.text(), pane.caption.text()) == ("tax with high", f"{uses} uses")
    relation = pane.view.grid.rows[0][0]
    assert lines_for(user, relation.item) == relation.count == sample.sketch("high tax")[0].count
    user.wait()
    assert user.window.pane("examples").model.rowCount() == relation.count
    user.search("duty")
    assert pane.heading.text() == "duty"
