import subprocess
import sys
import tomllib

import pytest

from tests.released.command_line import commands, json_of, run
from tests.released.corpus import write_inputs
from tests.released.reading import record
from tests.released.shapes import shape_breaks


def usage_breaks(old, new):
    if new["values"] != old["values"]:
        yield f"took {old['values']} values and takes {new['values']}"
    if old["repeats"] and not new["repeats"]:
        yield "can no longer be repeated"
    if not old["required"] and new["required"]:
        yield "is now required"
    if not old["required"] and new["default"] != old["default"]:
        yield f"had the default {old['default']!r} and has {new['default']!r}"


def command_breaks(old, new):
    def parameters(command):
        places = enumerate(command["arguments"], 1)
        return {f"argument {place}": each for place, each in places} | command["flags"]

    old, new = parameters(old), parameters(new)
    for name in old:
        breaks = usage_breaks(old[name], new[name]) if name in new else ["is gone"]
        yield from (f"{name} {each}" for each in breaks)
    yield from (f"the new {name} is required" for name in new.keys() - old if new[name]["required"])


def test_commands_arguments_and_flags():
    released, accepted = record("commands"), commands()
    assert released.keys() <= accepted.keys()
    assert [
        f"{name}: {each}"
        for name in released
        for each in command_breaks(released[name], accepted[name])
    ] == []


def test_json_keys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_inputs(tmp_path)
    assert [
        f"{line}: {each}"
        for line, released in record("json-keys").items()
        for each in shape_breaks(released, json_of(line))
    ] == []


@pytest.mark.parametrize(("line", "status"), [("measures", 0), ("info nowhere", 1), ("info", 2)])
def test_exit_status(line, status):
    assert run(line)[0] == status


def test_the_names_of_the_programs(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))[
        "project"
    ]
    assert "thesaurus" in project["scripts"]
    assert "thesaurus-gui" in project["gui-scripts"]


def test_the_arguments_of_the_window():
    usage = subprocess.check_output([sys.executable, "-m", "thesaurus_gui.gui", "-h"], text=True)
    assert "--smoke-test WORD" in usage
    assert "[PATH ...]" in usage
