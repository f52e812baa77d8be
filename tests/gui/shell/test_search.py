import csv

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QHeaderView, QLineEdit

from thesaurus_gui import Thesaurus
from thesaurus_gui.gui.explore.views.tools import GuessDialog


def test_a_search_fills_every_column_as_the_engine_answers(user, sample, qtmodeltester):
    user.search("Taxes")
    assert user.window.has_answered
    for column in user.columns.all:
        qtmodeltester.check(column)
        assert column.rows == sample.neighbors("tax/n", column.choice.measure, k=30)
    user.window.search.readings[1].click()
    user.wait()
    assert user.session.query.word.key == "tax/v"


def test_completions_name_the_part_of_speech_and_frequency(user, sample, qtmodeltester):
    user.press("Ctrl+F")
    user.type("libe")
    model, second = user.window.search.completions, sample.completions("libe")[1]
    qtmodeltester.check(model)
    assert model.index(0, 1).data() == f"noun, {sample.word('liberty').count} uses"
    user.press("Down", "Down", "Return")
    assert user.session.query.word == second


def test_back_and_forward(user):
    user.click(
        view := user.window.pane("neighbors").views[0].list, view.column.index(0, 0), twice=True
    )
    assert user.session.query.word.word == "freedom"
    user.choose("Go", "Back")
    assert user.window.search.box.text() == "liberty"
    user.choose("Go", "Forward")
    assert "liberty" in user.listed()


def test_a_miss_offers_near_spellings(user):
    user.search("tarif")
    assert "not in this thesaurus" in user.notice
    user.take_offer("tariff")
    assert (user.session.query.word.word, user.notice) == ("tariff", "")


def test_rare_and_unknown_words_are_guessed(start, texts, build):
    sources = {path.name: path.read_text() for path in texts.iterdir()}
    user = start(build(sources | {"x.txt": "The miner melted the pure tin."}, min_count=2).path)
    user.search("tin")
    assert "below the minimum count" in user.notice
    assert user.window.search.thin.isVisible()
    assert "zinc" in user.listed()[:5]
    assert len(user.window.pane("examples").model.rows) == 1
    user.search("wug")
    user.take_offer("Guess from sentences…")
    user.dialog(GuessDialog).sentences.setPlainText("The farmer fed the hungry wug.")
    user.dialog(GuessDialog).apply()
    user.wait()
    assert {"cat", "dog"} & {*user.listed()[:7]}
    assert user.window.pane("map").is_filled


def test_only_the_last_of_many_quick_searches_lands(user, sample):
    for word in ("war", "tax", "duty", "peace"):
        user.session.search(word)
        user.qtbot.wait(2)
    user.wait()
    assert user.columns.all[0].rows == sample.neighbors("peace", k=30)
    assert user.window.pane("why").heading.text().startswith("peace and ")


def test_untagged_right_to_left_text(start, build):
    text = "החתול אכל דג בבית. הכלב אכל דג בגן. " * 3
    user = start(build(text, language="he", analyzer="plain", unit="form").path)
    user.session.search("החתול")
    user.wait()
    assert "הכלב" in user.listed()
    assert user.window.pane("examples").is_filled
    assert not user.window.grab().isNull()
    menu = user.explore.method_bar.similar_by.menu()
    menu.aboutToShow.emit()
    [grammar] = [each for each in menu.actions() if each.text() == "Grammar"]
    assert not grammar.isEnabled()
    assert "needs grammatical relations" in grammar.toolTip()


def test_text_stays_text_in_tooltips_copies_and_exports(start, tmp_path):
    table = tmp_path / "counts.tsv"
    rows = [(w, "r", c, "2") for w in ("a", "=1+1", "<b>x") for c in ("p", "q", w * 2)]
    table.write_text("\n".join(map("\t".join, [("word", "relation", "context", "count"), *rows])))
    user = start(Thesaurus.build(table, tmp_path / "t", format="counts", min_count=1).path)
    user.search("a")
    view = user.window.pane("neighbors").views[1].list
    tip = view.column.index(user.listed(1).index("<b>x"), 0).data(3)
    assert "&lt;b&gt;x" in tip
    user.choose("Copy the table", menu=view)
    assert "\n'=1+1\tx\t" in QGuiApplication.clipboard().text()
    user.choose("Export the table", menu=view)
    user.give_file(tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert {row["Word"] for row in csv.DictReader(file)} == {"'=1+1", "<b>x"}


def test_every_control_has_a_name(user):
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit)
    for layout in user.window.jobs:
        user.window.layouts.show(layout)
        user.wait()
        controls = [each for kind in kinds for each in user.window.findChildren(kind)]
        shown = [c for c in controls if not c.visibleRegion().isEmpty()]
        assert [c for c in shown if not c.accessibleName() and type(c) is not QHeaderView] == []
        assert user.window.minimumSizeHint().width() <= 1280
        assert user.window.minimumSizeHint().height() <= 660
