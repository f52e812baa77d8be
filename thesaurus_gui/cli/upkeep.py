"""Commands that check and upgrade a stored thesaurus."""

import typer

from .. import Thesaurus, upgrade, verify
from .options import AsJson, Folder
from .output import print_result, progress_bar, say

commands = typer.Typer()


@commands.command("verify")
def verify_command(folder: Folder, as_json: AsJson = False) -> None:
    """Check every file for damage, and exit with 1 if there is any."""
    with progress_bar() as progress:
        found = verify(folder, progress)
    problems = [f"Damaged: {damage.file}: {damage.problem}" for damage in found.damaged]
    lines = problems or [f"Checked {found.files:,} files, and found no damage."]
    print_result(found, as_json, *lines)
    if not as_json:
        say(*dict.fromkeys(damage.advice for damage in found.damaged), *found.notes)
    if found.damaged:
        raise typer.Exit(1)


@commands.command("upgrade")
def upgrade_command(folder: Folder, as_json: AsJson = False) -> None:
    """Rewrite an older thesaurus in today's smaller, checked format."""
    with progress_bar() as progress:
        upgraded = upgrade(folder, progress)
    version = Thesaurus.open(folder).info().format_version
    text = f"{folder} {'is now in' if upgraded else 'already has'} format {version}."
    print_result({"upgraded": upgraded, "format_version": version}, as_json, text)
