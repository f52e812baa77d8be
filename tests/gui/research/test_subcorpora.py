from thesaurus_gui.gui.atlas.models.divisions import Divisions
from thesaurus_gui.gui.research.models.subcorpora import where_for
from thesaurus_gui.gui.research.views.subcorpus_dialog import SubcorpusDialog


def choose(user, where):
    user.research.subcorpus_bar.box.setText(where)
    user.research.subcorpus_bar.box.returnPressed.emit()
    user.wait()


def test_a_range_holds_for_every_ticked_value():
    assert where_for({}, {}) == ""
    assert where_for({"by": ["A or B", "C"], "in": []}, {"year": ("1900", "")}) == (
        'by="A or B" and year>=1900 or by="C" and year>=1900'
    )


def test_the_bar_governs_the_neighbours_the_sketch_and_the_lines(user, sample, qtmodeltester):
    window, part = user.window, sample.within("party=Whig and year>=1845")
    window.layouts.show("research")
    window.jobs["research"].subcorpus_bar.pick.click()
    user.wait()
    dialog = user.dialog(SubcorpusDialog)
    qtmodeltester.check(dialog.values.source)
    dialog.search.setText("whig")
    user.click(dialog.values, dialog.values.source.index(0, 0))
    user.click(dialog.fields, dialog.fields.source.index(2, 0))
    dialog.lowest.setFocus()
    user.type("1845")
    assert dialog.size_label.text().startswith(f"{part.info().documents} of ")
    user.press("Return")
    user.search("power")
    user.choose("Go", "Sketch")
    assert user.listed()[:20] == [each.word for each in part.neighbors("power")]
    assert window.pane("sketch").view.grid.rows[0][0].count == part.sketch("power")[0].count
    assert window.pane("concordance").table.lines.rowCount() == part.word("power").count

    choose(user, "yaer<1900")
    assert "yaer" in user.notice and user.session.part.info() == part.info()
    window.jobs["research"].subcorpus_bar.clear.click()
    user.wait()
    whole = sample.word("power").count
    assert window.pane("concordance").table.lines.rowCount() == user.session.headword.count == whole
    user.search("nuclear")
    choose(user, "party=Whig and year>=1845")
    assert "does not occur in the subcorpus" in user.columns.all[0].message


def test_a_word_that_is_searched_during_the_choice_gets_its_count_there(start, farm):
    user = start(farm.path)
    user.research.subcorpora.choose("file=0.txt")
    user.session.search("cat")
    user.wait()
    assert user.session.headword == farm.within("file=0.txt").word("cat") != farm.word("cat")


def test_subcorpora_from_a_sheet_are_saved_compared_and_outlast_a_rebuild(start, farm, tmp_path):
    user = start(farm.path)
    window, sheet = user.window, tmp_path / "about.csv"
    sheet.write_text("file,half\n0.txt,first\n1.txt,first\n2.txt,second\n9.txt,none\n")
    user.choose("View", "Subcorpus", "Add metadata")
    user.give_file(sheet)
    assert "3 documents now have: half" in user.notice and "9.txt" in user.notice
    user.search("cat")
    for half in ("second", "first"):
        choose(user, f"half={half}")
        window.jobs["research"].subcorpus_bar.save.click()
        user.type(half.title())
        user.press("Return")
    assert farm.subcorpora() == {"First": "half=first", "Second": "half=second"}

    user.choose("Go", "Compare")
    user.choose("Second", menu=window.pane("compare").partners.menu())
    assert window.pane("compare").model.titles == ("First", "Second")
    tree = window.pane("compare").tree
    for column in (1, 2):
        user.choose("Go", "Compare")
        count = tree.source.index(0, column, tree.source.index(0, 0))
        user.click(tree, count)
        assert len(window.pane("concordance").found.lines) == tree.source.cell(count).value

    user.press("F5")
    assert (
        window.jobs["research"].subcorpus_bar.menu.text().startswith("First")
        and "Built from" in user.notice
    )
    user.choose("View", "Subcorpus", "Remove the added")
    assert "All documents are used" in user.notice and not user.session.part.where


def test_the_dialog_shows_types_and_takes_a_range_of_dates(start, farm, tmp_path):
    user, sheet = start(farm.path), tmp_path / "about.csv"
    sheet.write_text("no,text,date\n1,0.txt,5 March 2020\n2,1.txt,2 April 2020\n0,2.txt,lost\n")
    user.choose("View", "Subcorpus", "Add metadata")
    user.give_file(sheet)
    assert "Several columns" in user.notice
    user.take_offer("text")
    assert "2.txt has 'lost'" in user.notice
    user.research.subcorpus_bar.pick.click()
    user.wait()
    dialog = user.dialog(SubcorpusDialog)
    assert dialog.fields.source.index(0, 1).data() == "date"
    assert "2020-03-05 to 2020-04-02" in dialog.about_field.text()
    dialog.highest.setFocus()
    user.type("Marc")
    assert "holds dates" in dialog.left_out.text()
    user.type("h 2020")
    assert dialog.size_label.text().startswith("1 of ") and "'lost'" in dialog.left_out.text()
    user.press("Return")
    assert user.session.part.info() == farm.within("file=0.txt").info() and "'lost'" in user.notice


def test_saving_or_deleting_a_subcorpus_reaches_the_atlas_and_leaves_the_counts(start, farm):
    user = start(farm.path)
    user.window.layouts.show("research")
    user.search("cat")
    counts, divisions = user.window.pane("counts"), Divisions(user.session)
    divisions.need()
    counts.count_by("file")
    choose(user, "file=0.txt")
    for change, is_listed in (
        (user.research.subcorpora.save, True),
        (user.research.subcorpora.forget, False),
    ):
        change("First")
        user.wait()
        assert counts.by == "file"
        assert ("First" in [each.name for each in divisions.saved_and_halves]) == is_listed
