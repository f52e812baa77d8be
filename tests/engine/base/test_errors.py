import pickle
import re
from pathlib import Path

import pytest

import thesaurus_gui.engine
from thesaurus_gui import Remedy, Thesaurus, ThesaurusError

TABLE = "pros,cons\nboils the water fast,the lid is loose\n"


def test_the_engine_names_no_flag():
    sources = Path(thesaurus_gui.engine.__file__).parent.rglob("*.py")
    texts = (path.read_text(encoding="utf-8") for path in sources)
    assert [flag for text in texts for flag in re.findall(r"(?<![\w!<-])--[a-z]{3,}", text)] == []


def test_an_error_carries_the_option_that_would_help(build):
    with pytest.raises(ThesaurusError) as caught:
        build({"reviews.csv": TABLE})
    from_a_worker = pickle.loads(pickle.dumps(caught.value))
    assert from_a_worker.message.remedies == (Remedy("To choose one", "text_column"),)
    assert str(from_a_worker).endswith("pros, cons\nTo choose one, use the option text_column.")


def test_a_stored_reason_is_worded_by_each_front_end(build, cli):
    path = build({"a.txt": "The cat sat.", "reviews.csv": TABLE}).path
    [skipped] = Thesaurus.open(path).info().skipped
    assert skipped["reason"].remedies == (Remedy("To choose one", "text_column"),)
    [printed] = cli("info", path, "--json").json["skipped"]
    assert printed["reason"].endswith("pros, cons. To choose one, use --text-column.")


def test_users_text_that_looks_like_a_flag_is_left_alone(build, cli):
    assert (
        "'--format' is not in" in cli("similar", build("The cat sat.").path, "--", "--format").err
    )
