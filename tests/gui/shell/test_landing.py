"""Where a start and a finished build leave the user."""

import pytest
from PySide6.QtWidgets import QToolButton

from thesaurus_gui.gui.shell.dialogs.build import BuildDialog
from thesaurus_gui.gui.shell.state.recipes import Recipe, first_word


def shows_the_three_panes(user):
    panes = [*map(user.window.pane, ("neighbors", "why", "map"))]
    return all(each.is_filled and not each.visibleRegion().isEmpty() for each in panes)


def test_the_first_start_is_explore_and_offers_the_other_ways_in(start):
    user = start()
    assert (user.session.opened.name, user.session.headword.word) == ("General English", "happy")
    assert user.window.job is user.explore
    assert shows_the_three_panes(user)
    offers = user.window.notice.offers.findChildren(QToolButton)
    assert [each.text() for each in offers] == ["Write", "Use your own texts…"]
    user.take_offer("Use your own texts…")
    user.dialog(BuildDialog).reject()
    user.take_offer("Write")
    assert (user.window.job, user.notice) == (user.write, "")
    user.window.close()

    again = start()
    assert (again.window.job, again.notice) == (again.write, "")


def test_a_new_thesaurus_lands_in_explore_at_a_keyword(start, texts, tmp_path):
    (texts / "people.txt").write_text("The people. " * 200)
    (texts / "names.txt").write_text("It was for Gwendolen. " * 300)
    user = start(layout="write")
    user.window.layouts.show("explore")
    user.window.layouts.bring_up("sketch")
    user.window.layouts.docks["map"].close()
    user.window.layouts.show("write")
    user.window.library.build(Recipe(tmp_path / "new.thesaurus", [texts]))
    user.wait(lambda: user.session.opened.name == "new")
    assert user.window.job is user.explore
    assert shows_the_three_panes(user)
    assert user.window.search.box.hasFocus()
    thesaurus, word = user.session.thesaurus, user.session.headword
    keywords = [each.word for each in thesaurus.keywords(k=10)]
    assert keywords[0] == "gwendolen"  # A name says little about a corpus.
    assert word.word in keywords[1:]
    assert word.count < thesaurus.word("people").count  # It is not just the commonest noun.


def test_a_refresh_keeps_the_word_and_the_layout(start, farm):
    user = start(farm.path, layout="edit")
    user.search("zinc")
    user.press("F5")
    assert user.notice.startswith("Built from")
    assert (user.window.job, user.session.headword.word) == (user.edit, "zinc")


@pytest.mark.parametrize(
    ("text", "options", "word"),
    [
        ("Der Bauer sieht den Himmel. Der Himmel ist blau.", {"language": "de"}, "himmel"),
        ("The farmers sang. The farmers slept.", {"unit": "form"}, "farmers"),
    ],
)
def test_without_a_reference_it_is_a_frequent_noun(build, text, options, word):
    assert first_word(build(text, **options)).word == word
