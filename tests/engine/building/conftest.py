import pytest

from tests.helpers import answers, invented_text
from thesaurus_gui import Thesaurus


@pytest.fixture(scope="package")
def texts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    for number in range(12):
        (folder / f"{number:02}.txt").write_text(invented_text(number, 400), encoding="utf-8")
    return folder


@pytest.fixture(scope="package")
def expected(texts, tmp_path_factory):
    return answers(Thesaurus.build([texts], tmp_path_factory.mktemp("one") / "t", jobs=1))
