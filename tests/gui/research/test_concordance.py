import csv
import shutil
import time

import openpyxl
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.released.reading import EDITED, FIXTURES
from thesaurus_gui import GENERAL_ENGLISH, QUERY_EXAMPLES, Concordance
from thesaurus_gui.gui.research.models.line_filters import Sample
from thesaurus_gui.gui.research.views.filter_dialogs import NearDialog


def find(user, query):
    user.press("Ctrl+K")
    user.window.pane("concordance").query.line.selectAll()
    user.type(query)
    user.press("Return")
    return user.window.pane("concordance")


def shown(user):
    assert user.window.pane("concordance").is_filled
    return [*user.window.pane("concordance").table.lines.rows]


def test_from_a_neighbour_to_a_context_to_sorted_lines_to_a_kept_example(
    start, farm, qtmodeltester
):
    user = start(farm.path)
    user.search("cat")
    user.click(user.window.pane("neighbors").views[0].list, user.columns.all[0].index(1, 0))
    neighbor, why = user.listed()[1], user.window.pane("why").tree
    relation = why.source.index(0, 0)
    counts = [why.source.cell(why.source.index(0, column, relation)).value for column in (1, 2)]
    user.click(why, why.source.index(0, 2, relation))
    assert [line.node for line in shown(user)] == [neighbor] * counts[1]

    user.click(why, why.source.index(0, 0, relation))
    user.press("Return")
    pane = user.window.pane("concordance")
    assert len(shown(user)) == sum(counts)
    qtmodeltester.check(pane.table.lines)
    user.press("N")
    nodes = [line.node for line in shown(user)]
    assert nodes == sorted(nodes) and set(nodes) == {"cat", neighbor}

    row = nodes.index("cat")
    user.click(pane.table, pane.table.lines.index(row, 1))
    sentence = pane.passage.text.toPlainText()
    user.press("Return")
    assert sentence in pane.passage.text.toPlainText() != sentence
    user.press("K")
    [kept] = farm.judgements.entry("cat").examples
    assert (kept.text, kept.document) == (sentence, shown(user)[row].document)
    user.press("Shift+K")
    user.focus.setText("farmer")
    user.press("Return")
    assert [each.text for each in farm.judgements.entry("farmer").examples] == [sentence]


def test_lines_are_filtered_sampled_and_exported_with_their_metadata(user, sample, tmp_path):
    window = user.window
    unseen = ("concordance", "counts", "spread", "word-list", "keywords")
    assert not any(window.layouts.docks[name].widget() for name in unseen)
    pane = find(user, "tariff")
    pane.near.click()
    user.type("[protective")
    user.press("Return")
    dialog = user.dialog(NearDialog)
    assert dialog.query.mistake.isVisible()
    dialog.query.line.setText("protective")
    dialog.presence.setCurrentIndex(1)
    user.press("Return")
    expected = sample.find("tariff").near("protective", absent=True)
    assert pane.caption.text().startswith(f"{len(expected)} of {len(sample.find('tariff'))} lines")
    pane.sample.click()
    user.type("20")
    user.press("Return")
    pane.table.horizontalHeader().sectionClicked.emit(0)
    user.wait()
    expected = expected.sample(20, seed=1).sorted_by("left")
    assert shown(user) == [*expected]

    for name in ("lines.csv", "lines.xlsx"):
        user.choose("Export the table", menu=pane.table)
        user.give_file(tmp_path / name)
    with (tmp_path / "lines.csv").open(encoding="utf-8-sig") as file:
        rows = [*csv.DictReader(file)]
    assert [row["year"] for row in rows] == [expected.metadata(n)["year"] for n in range(20)]
    assert openpyxl.load_workbook(tmp_path / "lines.xlsx").active.max_row == 21

    pane.chips[0].click()
    user.wait()
    assert user.research.concordancer.request.filters == (Sample(20, 1),)
    pane.back.click()
    user.wait()
    assert shown(user) == [*expected]


def test_a_value_that_the_corpus_lacks_is_named_above_the_lines(user, sample):
    pane = find(user, '"tariff" [tag!="<b>NP"]')
    assert shown(user) and pane.notes.isVisible()
    assert pane.notes.text().startswith('No token has the tag "<b>NP".')
    assert pane.notes.textFormat() == Qt.TextFormat.PlainText
    assert "VV.*" in find(user, '[tag="VV.*"]').notes.text() and pane.notes.isVisible()
    assert not find(user, "tariff").notes.isVisible()


def test_a_mistake_is_pointed_at_and_help_and_history_run_queries(user, sample):
    pane = find(user, '"<b>" [lemma="cut" []')
    assert pane.query.line.cursorPosition() == 19
    assert "character 20" in pane.query.mistake.text() and "<b>" not in pane.query.mistake.text()
    pane.help.click()
    user.click(pane.examples, pane.examples.source.index(1, 0))
    query = [*QUERY_EXAMPLES][1]
    assert (len(shown(user)), pane.query.mistake.isVisible()) == (len(sample.find(query)), False)
    user.search("of the")
    user.take_offer("Find it in the text")
    assert pane.table.lines.rowCount() == len(sample.find("of the"))
    user.press("Up")
    assert pane.query.line.text() == query
    assert user.window.preferences.get("queries", []) == ["of the", query]


def test_two_million_lines_are_made_only_as_they_are_shown(user, sample, monkeypatch):
    made, line = [], Concordance._line
    monkeypatch.setattr(Concordance, "_line", lambda *given: made.append(1) or line(*given))
    table = find(user, "[]").table
    table.scrollToBottom()
    user.choose("Copy the table", menu=table)
    assert table.lines.rowCount() == sample.info().tokens > 2_000_000
    assert len(made) < 200
    assert "Export them" in user.notice


def test_a_search_can_be_cancelled(start, farm, monkeypatch):
    def endless(model, query):
        while True:
            model.progress("Searching", 0.5)
            time.sleep(0.01)

    user = start(farm.path)
    pane = find(user, "cat")
    with monkeypatch.context() as patch:
        patch.setattr("thesaurus_gui.engine.concordance.lines.search", endless)
        pane.run("dog")
        user.qtbot.waitUntil(user.window.progress.isVisible)
        assert pane.go.text() == "Cancel"
        user.press("Escape")
    assert (pane.message.text(), pane.go.text()) == ("Cancelled.", "Find")
    user.press("Return")
    assert {line.node for line in shown(user)} == {"dog"}


def test_each_row_of_counts_and_spread_opens_that_many_lines(user, sample, qtmodeltester):
    window = user.window
    window.layouts.show("research")
    find(user, '[pos="a"] [lemma="tax"]')
    counts, lines = window.pane("counts"), window.pane("concordance").table.lines
    for by in ("Form", "Lemma", "Tag", "party", "Collocates"):
        user.choose(by, menu=counts.chooser.menu())
        rows = counts.model.rows
        user.click(counts.table, counts.model.index(1, 0))
        assert lines.rowCount() == counts.model.cell(counts.model.index(1, 1)).value
        assert counts.model.rows is rows
    qtmodeltester.check(counts.model)

    user.search("tariff")
    user.choose("Go", "Spread")
    chart = window.pane("spread").chart
    assert chart.rows == sample.spread("tariff", "year")
    peak = max(chart.rows, key=lambda row: row.per_million)
    at = chart.rect().center()
    at.setX(round(chart.view_box.mapViewToScene(QPointF(int(peak.value), 0)).x()))
    column = [chart.grab().toImage().pixelColor(at.x() + step, at.y()) for step in (-1, 0, 40)]
    assert column[2] != column[0] or column[2] != column[1]
    QTest.mouseClick(chart.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.wait()
    assert lines.rowCount() == peak.count
    user.choose("party", menu=window.pane("spread").chooser.menu())
    qtmodeltester.check(window.pane("spread").model)
    user.click(window.pane("spread").table, window.pane("spread").model.index(0, 0))
    user.press("Ctrl+C")
    party = sample.spread("tariff", "party")[0]
    assert lines.rowCount() == party.count
    assert QGuiApplication.clipboard().text().startswith(f"{party.value}\t{party.per_million}")


def test_general_english_says_that_it_has_no_text(start):
    user = start(GENERAL_ENGLISH)
    window = user.window
    for column in user.columns.all[1:]:
        user.columns.remove(column)  # Each measure would need an index of its own.
    window.layouts.show("research")
    assert "no text" in window.jobs["research"].subcorpus_bar.about.text()
    for pane in (window.pane("concordance"), window.pane("counts"), window.pane("spread")):
        user.choose("Go", pane.title)
        assert "General English has counts but no text" in pane.message.text()
    assert window.pane("word-list").is_filled


@pytest.mark.parametrize("corpus", ["format 1", "untagged"])
def test_the_panes_work_on_old_and_untagged_thesauri(start, build, tmp_path, corpus):
    if corpus == "untagged":
        word, path = "חתול", build("חתול שותה חלב. כלב שותה חלב. " * 3, language="he").path
    else:
        word, path = "goat", shutil.copytree(FIXTURES / EDITED, tmp_path / EDITED)
    user = start(path)
    window = user.window
    window.layouts.show("research")
    user.session.search(word)
    user.wait()
    assert len(shown(user)) == user.session.headword.count
    assert window.pane("concordance").table.isRightToLeft() == (corpus == "untagged")
    for pane in (
        window.pane("counts"),
        window.pane("spread"),
        window.pane("word-list"),
        window.pane("sketch"),
        window.pane("why"),
    ):
        user.choose("Go", pane.title)
        assert pane.is_filled, pane.message.text()


def test_the_shortcut_selects_the_last_query(start, farm):
    user = start(farm.path)
    for query in ("cat", "dog"):
        user.press("Ctrl+K")
        user.type(query)
        user.press("Return")
    assert {line.node for line in shown(user)} == {"dog"}
