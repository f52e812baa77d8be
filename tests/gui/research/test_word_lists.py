from thesaurus_gui import KEYNESS


def test_the_word_list_is_filtered_sorted_and_added_to_the_worklist(start, farm, qtmodeltester):
    user = start(farm.path)
    user.window.layouts.show("research")
    user.wait()
    pane = user.window.pane("word-list")
    qtmodeltester.check(pane.model)
    assert [each.count for each in pane.model.rows] == [each.count for each in farm.words()]
    pane.pattern.setText("c")
    pane.kind.setCurrentText("noun")
    for expected in (["cat", "child", "company", "copper"], ["copper", "company", "child", "cat"]):
        pane.table.horizontalHeader().sectionClicked.emit(0)
        user.wait()
        assert [each.word for each in pane.model.rows] == expected

    user.click(pane.table, pane.model.index(1, 2))
    assert user.window.pane("concordance").table.lines.rowCount() == farm.word("company").count
    user.press("Shift+Down", "W")
    assert [each.word for each in farm.judgements.worklist()] == ["company", "child"]
    user.press("Shift+W", "Return")
    assert len(farm.judgements.worklist()) == 4
    assert user.notice.startswith("Added 2 words")


def test_keywords_and_terms_against_the_rest_and_another_thesaurus(
    start, farm, sample, qtmodeltester
):
    user = start(farm.path)
    user.window.layouts.show("research")
    user.choose("Go", "Keywords")
    pane, part = user.window.pane("keywords"), farm.within("file=1.txt")
    assert "General English" in pane.against.text() and pane.statistic.text() == KEYNESS
    assert pane.model.rows == farm.keywords(k=0)
    user.research.subcorpora.choose(part.where)
    user.wait()
    qtmodeltester.check(pane.model)
    assert pane.model.rows == part.keywords(k=0)
    pane.reference.open(sample.path)
    pane.terms.click()
    user.wait()
    assert pane.model.rows == part.keywords(sample, k=0, terms=True)
    term = pane.model.rows[0]
    user.click(pane.table, pane.model.index(0, 2))
    assert user.window.pane("concordance").table.lines.rowCount() == term.count
    user.press("W")
    assert [each.word for each in farm.judgements.worklist()] == [term.word]
