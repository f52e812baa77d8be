import pytest

from thesaurus_gui import Cancelled, ThesaurusError
from thesaurus_gui.engine.export import EXPORT_FORMATS


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_cancel_early_or_late_keeps_the_earlier_export(judged, exported, tmp_path, format):
    fractions = []
    exported(judged, format, progress=lambda _, fraction: fractions.append(fraction))
    assert fractions == sorted(fractions)
    assert (fractions[0] >= 0, fractions[-1]) == (True, 1)
    before = contents(tmp_path)
    for limit in (0, 1):

        def cancel(stage, fraction, limit=limit):
            if fraction >= limit:
                raise Cancelled

        with pytest.raises(Cancelled):
            exported(judged, format, k=1, progress=cancel)
        assert contents(tmp_path) == before


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_a_full_disk_keeps_the_earlier_export(judged, exported, tmp_path, format):
    resource = pytest.importorskip("resource")
    exported(judged, format)
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(ThesaurusError, match="Could not write"):
            exported(judged, format)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == before


def test_a_folder_is_replaced_only_if_it_is_an_export(judged, exported, tmp_path):
    (tmp_path / "out.projector").mkdir()
    first = contents(exported(judged, "projector"))
    folder = exported(judged, "projector", accepted_only=True)
    assert contents(folder).keys() == first.keys()
    assert contents(folder) != first
    assert [*tmp_path.iterdir()] == [folder]
    (folder / "thesis.txt").write_text("mine")
    before = contents(tmp_path)
    for path in (folder, folder / "thesis.txt", tmp_path):
        with pytest.raises(ThesaurusError, match="left alone"):
            judged.export(path, "projector")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["judgements.sqlite", "thesaurus.json"])
def test_a_thesaurus_is_not_overwritten(judged, name):
    with pytest.raises(ThesaurusError, match="belongs to a thesaurus"):
        judged.export(judged.path / name, "csv")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("", {}, "is a folder"),
        ("missing/out.csv", {}, "Could not write"),
        ("out", {"format": "pdf"}, "Unknown export format 'pdf'. Choose from: csv"),
        ("out", {"k": -1}, "k is -1"),
        ("out", {"measure": "best"}, "Unknown measure"),
        ("out", {"accepted_only": True}, "No word has been accepted"),
    ],
)
def test_a_mistake_writes_nothing(unjudged, tmp_path, name, options, message):
    with pytest.raises(ThesaurusError, match=message):
        unjudged.export(tmp_path / name, **{"format": "csv"} | options)
    assert contents(tmp_path) == {}
