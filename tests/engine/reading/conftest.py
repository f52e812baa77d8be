import pytest

from tests.engine.reading.samples import as_bytes, read_all


@pytest.fixture
def load(tmp_path):
    """Saves a file and reads it: its documents, and the report."""

    def load(name, content, **options):
        (tmp_path / name).write_bytes(as_bytes(content))
        return read_all(tmp_path / name, **options)

    return load


@pytest.fixture
def texts(load):
    """The texts of a file that must read without a fault."""

    def texts(name, content, **options):
        documents, report = load(name, content, **options)
        assert report.skipped == []
        return [document.text for document in documents]

    return texts


@pytest.fixture
def sentences(load):
    """The annotated sentences of a file, as lists of "form/tag/lemma"."""

    def sentences(name, content, **options):
        documents, report = load(name, content, **options)
        assert report.skipped == []
        return [
            " ".join(f"{token.form}/{token.tag}/{token.lemma}" for token in sentence)
            for document in documents
            for sentence in document.sentences
        ]

    return sentences


@pytest.fixture
def reason(load):
    """Why a file is skipped whole."""

    def reason(name, content, **options):
        documents, report = load(name, content, **options)
        assert documents == []
        [skipped] = report.skipped
        return skipped.reason

    return reason
