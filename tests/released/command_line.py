"""Runs the `thesaurus` command, and describes the arguments that it accepts."""

import io
import json
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest
import typer

from thesaurus_gui.cli import main


def run(line):
    """The exit status, standard output and standard error."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["thesaurus", *shlex.split(line)]),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return ended.value.code, out.getvalue(), err.getvalue()


def json_of(line):
    status, out, err = run(f"{line} --json")
    assert status == 0, f"{line}: {err}"
    return json.loads(out)


def commands():
    """Each command's arguments in order, and its flags by every spelling."""
    # Catching the app as it starts saves knowing which module holds it.
    with patch.object(typer.Typer, "__call__", autospec=True, side_effect=SystemExit) as start:
        run("")
    return dict(_leaves("", typer.main.get_command(start.call_args.args[0])))


def _leaves(name, command):
    if hasattr(command, "commands"):
        for word, each in command.commands.items():
            yield from _leaves(f"{name} {word}".strip(), each)
        return
    arguments, flags = [], {}
    for each in command.params:
        if each.param_type_name == "argument":
            arguments.append(_usage(each))
        else:
            flags |= dict.fromkeys([*each.opts, *each.secondary_opts], _usage(each))
    yield name, {"arguments": arguments, "flags": flags}


def _usage(parameter):
    is_switch = getattr(parameter, "is_flag", False)
    return {
        "values": 0 if is_switch else "any" if parameter.nargs < 0 else parameter.nargs,
        "repeats": bool(parameter.multiple),
        "required": parameter.required,
        "default": None if parameter.required else parameter.default,
    }
