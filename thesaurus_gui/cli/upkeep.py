"""Commands that check and upgrade a stored thesaurus."""

import typer

from .. import Thesaurus, upgrade, verify
from .options import AsJson, Folder
from .output import print_json, print_text, progress_bar, say

commands = typer.Typer()


@commands.command("verify")
def verify_command(folder: Folder, as_json: AsJson = False) -> None:
    """Check every file for damage, and exit with 1 if there is any."""
    with progress_bar() as progress:
        found = verify(folder, progress)
    if as_json:
        print_json(found)
    else:
        for damage in found.damaged:
            print_text(f"Damaged: {damage.file}: {damage.problem}")
        if not found.damaged:
            print_text(f"Checked {found.files:,} files, and found no damage.")
        for line in (*dict.fromkeys(damage.advice for damage in found.damaged), *found.notes):
            say(line)
    if found.damaged:
        raise typer.Exit(1)


@commands.command("upgrade")
def upgrade_command(folder: Folder, as_json: AsJson = False) -> None:
    """Rewrite an older thesaurus in today's smaller, checked format."""
    with progress_bar() as progress:
        upgraded = upgrade(folder, progress)
    version = Thesaurus.open(folder).info().format_version
    if as_json:
        print_json({"upgraded": upgraded, "format_version": version})
    else:
        print_text(f"{folder} {'is now in' if upgraded else 'already has'} format {version}.")
