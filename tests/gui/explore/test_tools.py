from thesaurus_gui.gui.explore.views.tools import EstimateDialog, EvaluateDialog, ExpandDialog


def test_estimate_expand_and_evaluate(start, farm, tmp_path, qtmodeltester):
    user = start(farm.path)
    user.search("cat")
    user.choose("Tools", "Estimate")
    dialog = user.dialog(EstimateDialog)
    dialog.context.setText("feed")
    dialog.apply()
    user.wait()
    qtmodeltester.check(dialog.model)
    assert dialog.model.rows == farm.estimate("cat", "object-of", "feed").support != ()

    user.choose("Tools", "Expand")
    dialog = user.dialog(ExpandDialog)
    dialog.query.setText("cheap zinc")
    dialog.apply()
    user.wait()
    assert dialog.answer.toPlainText() == farm.expand("cheap zinc").expanded

    (gold := tmp_path / "ratings.tsv").write_text("cat\tdog\t9\ncat\tzinc\t1\niron\tzinc\t8\n")
    user.choose("Tools", "Evaluate")
    dialog = user.dialog(EvaluateDialog)
    dialog.set_gold([gold])
    dialog.apply()
    user.wait()
    qtmodeltester.check(dialog.model)
    assert {row.measure for row in dialog.model.rows} == {
        c.choice.measure for c in user.columns.all
    }
    assert "rho" in dialog.model.titles
