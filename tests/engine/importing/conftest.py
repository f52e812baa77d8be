import shutil
from itertools import count

import pytest

from thesaurus_gui import Thesaurus

TEXT = """The happy girl sang. The glad boy sang. The sad man wept. The merry man sang.
They pay a tax. They pay a duty. They tax the rich. We went to Paris. We sat in a café.
He said a word. They run quickly. We give up hope."""


@pytest.fixture(scope="session")
def blank(tmp_path_factory):
    """Makes a thesaurus with no entries, each time that it is called."""
    folder, numbers = tmp_path_factory.mktemp("importing"), count()
    (folder / "text.txt").write_text(TEXT, encoding="utf-8")
    built = Thesaurus.build(folder / "text.txt", folder / "t", min_count=1, language="en")
    return lambda: Thesaurus.open(shutil.copytree(built.path, folder / str(next(numbers))))


@pytest.fixture
def thesaurus(blank):
    return blank()


@pytest.fixture
def take(thesaurus, tmp_path):
    def import_text(text, name="sheet.csv", encoding="utf-8", **options):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return thesaurus.import_entries(tmp_path / name, **options)

    return import_text


@pytest.fixture
def words(thesaurus):
    """Each entry's words by its key, as "sense: display/pos verdict (labels)"."""

    def shown(word):
        sense = f"{word.sense}: " if word.sense else ""
        labels = f" ({', '.join(word.labels)})" if word.labels else ""
        return f"{sense}{word.display}/{word.pos} {word.verdict}".strip() + labels

    return lambda: {e.key: [*map(shown, e.judgements)] for e in thesaurus.judgements.entries()}
