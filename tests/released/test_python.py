import pytest

import thesaurus_gui
from tests.released.calls import BUILD_OPTIONS, python_results
from tests.released.corpus import write_inputs
from tests.released.reading import record
from tests.released.shapes import argument_breaks, shape_breaks
from thesaurus_gui import Cancelled, Thesaurus, ThesaurusError

READ_FORMATS = "text markdown html xml epub docx odt rtf pdf srt csv jsonl conllu vertical counts"


def test_exported_classes():
    assert isinstance(thesaurus_gui.__version__, str)
    for name, released in record("classes").items():
        assert name in thesaurus_gui.__all__
        found = getattr(thesaurus_gui, name)
        assert all(issubclass(found, getattr(thesaurus_gui, base)) for base in released["bases"])
        if "arguments" in released:
            assert [*argument_breaks(released["arguments"], found)] == [], name


def test_arguments_of_the_methods():
    thesaurus = Thesaurus.__new__(Thesaurus)  # Only to bind the methods.
    assert [
        f"{name}: {each}"
        for name, released in record("methods").items()
        for each in argument_breaks(released, getattr(thesaurus, name))
    ] == []


def test_results(tmp_path):
    results = dict(python_results(*write_inputs(tmp_path), tmp_path))
    assert [
        f"{name}{each}"
        for name, released in record("results").items()
        for each in shape_breaks(released, results[name])
    ] == []


def test_the_defaults_of_build(build):
    settings = build("The cat fed the cat.", min_count=None).info().settings
    released = record("build-defaults")
    assert {name: _listed(settings[name]) for name in released} == released


def test_every_option_of_build(build):
    table = "year,text\n1850,Die rote Rübe wächst.\n1950,Die Rüben wachsen.\n"
    thesaurus = build({"table.csv": table}, **BUILD_OPTIONS)
    info = thesaurus.info()
    for name, given in BUILD_OPTIONS.items():
        assert _listed(info.settings[name]) == _listed(given), name
    assert (info.documents, thesaurus.word("rote Rübe").count) == (1, 1)


def test_the_names_of_the_formats_to_read(tmp_path):
    def stop_at_reading(stage, fraction):
        if stage != "Finding files":
            raise Cancelled

    (text := tmp_path / "text").write_text("The cat dozed.")
    for name in [*READ_FORMATS.split(), "unheard-of"]:
        with pytest.raises(ThesaurusError if name == "unheard-of" else Cancelled):
            Thesaurus.build(text, tmp_path / f"{name}.out", format=name, progress=stop_at_reading)


def _listed(value):
    return list(value) if isinstance(value, tuple) else value


def test_progress_gets_a_stage_and_a_fraction_and_may_cancel(build):
    def cancel(stage, fraction):
        assert isinstance(stage, str)
        assert 0 <= fraction <= 1
        raise Cancelled

    with pytest.raises(Cancelled):
        build("The cat dozed.", progress=cancel)
    assert not issubclass(Cancelled, ThesaurusError)
