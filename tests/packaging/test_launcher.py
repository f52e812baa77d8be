import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run

ROOT = Path(__file__).parents[2]
ECHO = "import os, sys; print(ascii([*sys.argv[1:], os.getcwd()])); sys.exit(3)"
FETCH = """import os, signal, sys
if sys.argv[1:] == ["models", "--download"]:
    print("Fetching", flush=True)
    exec(os.environ.get("FETCH", "sys.exit(0)"))
if sys.argv[1:] == ["prepare"]:
    print("Compiling", flush=True)
    sys.exit(1)
"""


@pytest.fixture
def checkout(tmp_path):
    """The launcher beside a stand-in for the command line, with nothing to download."""
    folder = tmp_path / "my thésaurus"
    (folder / "packaging" / "pins").mkdir(parents=True)
    (folder / "packaging" / "pins" / "app.txt").write_text("")
    (folder / "thesaurus_gui").mkdir()
    (folder / "thesaurus_gui" / "__init__.py").write_text("")
    (folder / "thesaurus_gui" / "cli.py").write_text(FETCH + ECHO)
    shutil.copy(ROOT / "run.py", folder)
    return folder


def launch(checkout, *arguments, **variables):
    usual = {"PIP_NO_INDEX": "1", "THESAURUS_UV": "", "THESAURUS_NO_MODELS": ""}
    return subprocess.run(
        [sys.executable, checkout / "run.py", "thesaurus", *arguments],
        cwd=checkout.parent,
        env=os.environ | usual | variables,
        capture_output=True,
        text=True,
        errors="replace",
    )


def test_an_environment_is_reused_until_the_pins_change_and_survives_a_failed_install(checkout):
    answer = ascii(["two wörds", "--json", str(checkout.parent)]) + "\n"
    first, second = (launch(checkout, "two wörds", "--json") for _ in range(2))
    assert (first.returncode, first.stdout) == (second.returncode, second.stdout) == (3, answer)
    assert "Installing" in first.stderr
    assert second.stderr == ""

    pins = checkout / "packaging" / "pins" / "app.txt"
    pins.write_text("numpy==0")
    failed = launch(checkout)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "could not be installed" in failed.stderr

    pins.write_text("")
    mended = launch(checkout, "two wörds", "--json")
    assert "Installing" in mended.stderr
    assert mended.stdout == answer


def test_the_models_are_tried_once_unless_that_is_interrupted_or_declined(checkout):
    def first_launch(*arguments, **variables):
        (checkout / ".venv" / "app" / "models-tried").unlink(missing_ok=True)
        ended = launch(checkout, *arguments, **variables)
        assert ended.returncode == 3 and "Fetching" not in ended.stdout
        return ended.stderr

    said = first_launch()
    assert "Fetching" in said and "THESAURUS_NO_MODELS=1" in said and "try again" not in said
    assert launch(checkout).stderr == ""

    assert "run.py thesaurus models --download" in first_launch(FETCH="sys.exit(1)")
    assert launch(checkout).stderr == ""

    assert first_launch(THESAURUS_NO_MODELS="1") == launch(checkout).stderr == ""
    assert first_launch("models", "--from=here") == launch(checkout).stderr == ""

    if os.name == "posix":
        first_launch(FETCH="os.kill(os.getpid(), signal.SIGKILL)")
        interrupted = launch(checkout, FETCH="os.kill(os.getppid(), signal.SIGTERM); sys.exit()")
        assert interrupted.returncode < 0 and "Fetching" in interrupted.stderr
        assert "Fetching" in launch(checkout).stderr


def test_the_program_is_prepared_once_and_starts_even_if_that_fails(checkout):
    first, second = (launch(checkout, "words") for _ in range(2))
    assert "Compiling" in first.stderr and "Compiling" not in first.stdout
    assert (first.returncode, second.returncode, second.stderr) == (3, 3, "")


@pytest.fixture
def linux(monkeypatch):
    """Pretends to be a Linux without libxcb-cursor, and lists the commands that were run."""

    def pretend(user, programs, refused=()):
        commands = []

        def succeeds(*command):
            commands.append(" ".join(command))
            return commands[-1] not in refused

        monkeypatch.setattr(sys, "platform", "linux")
        monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
        monkeypatch.setattr(shutil, "which", lambda name: name in programs)
        monkeypatch.setattr(run, "loads", lambda name: name != "libxcb-cursor.so.0")
        monkeypatch.setattr(run, "succeeds", succeeds)
        return commands

    return pretend


def test_root_gets_the_missing_library(linux):
    commands = linux(0, ["apt-get"])
    assert run.provide_qt_libraries()
    assert commands == ["apt-get update", "apt-get install -y libxcb-cursor0"]


def test_so_does_a_user_whose_sudo_needs_no_password(linux):
    commands = linux(1000, ["apt-get", "sudo"])
    assert run.provide_qt_libraries()
    assert commands[-1] == "sudo apt-get install -y libxcb-cursor0"


@pytest.mark.parametrize(
    ("manager", "remedy"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install -y libxcb-cursor0"),
        ("dnf", "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-cursor"),
        ("another", "libxcb-cursor.so.0"),
    ],
)
def test_anyone_else_is_told_the_command(linux, capsys, manager, remedy):
    commands = linux(1000, [manager, "sudo"], refused=["sudo -n true"])
    assert not run.provide_qt_libraries()
    assert remedy in capsys.readouterr().err
    assert commands == ["sudo -n true"]
