SEA = "The old whale swam to Mr. Hawk. We told Mr. Hawk of the old whale. "
TEXTS = {
    "sea-1.txt": SEA + "The harpoon broke, and we lost the harpoon.",
    "sea-2.txt": SEA,
    "land.txt": "The farmer went home, and we ate bread in the field. " * 9,
}


def test_what_is_left_out_is_said_and_comes_back(start, build):
    whole = build(TEXTS, language="en")
    user = start(whole.path, layout="research")
    user.research.subcorpora.choose("file=sea*")
    user.choose("Go", "Keywords")
    pane, part = user.window.pane("keywords"), whole.within("file=sea*")

    def words():
        return {each.word for each in pane.model.rows}

    assert "whale" in words() and not {"hawk", "harpoon"} & words()
    assert pane.summary.text() == "No names · in 2 documents or more"
    pane.show_all.click()
    user.wait()
    assert {"hawk", "harpoon"} <= words() and pane.note.isHidden()

    user.choose("Part of speech", "Verb", menu=pane.filter.menu())
    assert pane.model.rows == part.keywords(k=0, pos="v") and pane.summary.text() == "Verbs only"
    user.choose("With names", menu=pane.filter.menu())
    user.choose("Documents", "2", menu=pane.filter.menu())
    pane.terms.click()
    user.wait()
    assert words() == {"old whale"}

    for width, is_hidden in ((2000, False), (100, True)):
        pane.resize(width, pane.height())
        assert pane.table.isColumnHidden(3) == is_hidden

    user.research.subcorpora.choose("file=sea-1.txt")
    user.wait()
    assert words() == {"old whale"} and pane.summary.text() == "No names"
