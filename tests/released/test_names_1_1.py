"""Every name that the manual of version 1.1.0 shows is still there."""

import tomllib

import pytest

import thesaurus_gui
from tests.released.command_line import commands
from tests.released.reading import RECORD

SHOWN = tomllib.loads((RECORD / "names-1.1.toml").read_text("utf-8"))


def test_exported_names():
    assert set(SHOWN["exported"].split()) - set(thesaurus_gui.__all__) == set()


@pytest.mark.parametrize("name", SHOWN["members"])
def test_methods_and_properties(name):
    assert set(SHOWN["members"][name].split()) - set(dir(getattr(thesaurus_gui, name))) == set()


def test_commands_and_flags():
    accepted = commands()
    assert SHOWN["flags"].keys() - accepted.keys() == set()
    assert [
        f"{command} {flag}"
        for command, flags in SHOWN["flags"].items()
        for flag in flags.split()
        if flag not in accepted[command]["flags"]
    ] == []
