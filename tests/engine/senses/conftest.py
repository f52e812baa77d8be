import pytest

from thesaurus_gui import Thesaurus


@pytest.fixture(params=[False, True], ids=["contexts", "models"])
def model(request):
    """Whether the sentence models are used."""
    if request.param:
        request.getfixturevalue("sentence_models")
    return request.param


@pytest.fixture(scope="module")
def build_once(tmp_path_factory):
    def build_from(texts):
        folder = tmp_path_factory.mktemp("texts")
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8")
        return Thesaurus.build([folder], folder.with_suffix(".thesaurus"), min_count=1)

    return build_from
