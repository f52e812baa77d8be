import pytest

from tests.gui.write.writer import STORY, Writer


@pytest.fixture
def story(tmp_path):
    (path := tmp_path / "story.txt").write_text(STORY, encoding="utf-8")
    return path


@pytest.fixture
def writer(start, story):
    writer = Writer(start(layout="write"))
    writer.manuscript.open(story)
    writer.wait(lambda: writer.manuscript.text)
    return writer
