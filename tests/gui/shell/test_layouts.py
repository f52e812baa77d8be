import json

from tests.released.reading import FIXTURES


def test_a_stored_arrangement_of_edit_stays_until_the_new_one_is_taken(start, farm, tmp_path):
    stored = json.loads((FIXTURES / "window-1.json").read_text("utf-8"))
    (config := tmp_path / "home" / "config").mkdir(parents=True)
    kept = {name: stored[name] for name in ("layout", "layouts/Edit")}
    (config / "window.json").write_text(json.dumps(kept))
    user = start(farm.path)
    assert user.window.layouts.central == "neighbors"
    assert user.window.pane("entry").isVisible()
    assert "new arrangement" in user.notice
    user.window.close()

    user = start(farm.path)
    assert (user.window.layouts.central, user.notice) == ("neighbors", "")
    user.choose("View", "Reset")
    user.window.close()
    user = start(farm.path)
    assert user.window.layouts.central == "entry"
    assert all(user.window.pane(name).isVisible() for name in ("entry", "neighbors", "concordance"))


def test_the_entry_moves_between_the_centre_and_a_dock(start, farm):
    user = start(farm.path)
    entry, columns = user.window.pane("entry"), user.window.pane("neighbors")
    for _ in range(2):
        user.press("Ctrl+Shift+X", "Ctrl+8")
        assert (user.window.job, user.window.layouts.central) == (user.explore, "neighbors")
        assert entry.isVisible() and columns.isVisible() and entry.isAncestorOf(user.focus)
        user.press("Ctrl+Shift+E", "Ctrl+4", "Ctrl+1")
        assert user.window.layouts.central == "entry"
        assert entry.isVisible() and columns.isAncestorOf(user.focus)
        assert not columns.visibleRegion().isEmpty()
