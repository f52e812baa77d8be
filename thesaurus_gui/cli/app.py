"""Gathers the commands."""

import typer

from . import (
    atlas,
    building,
    card,
    concordancer,
    contrast,
    documents,
    editing,
    evaluation,
    evidence,
    explorer,
    finding,
    installing,
    judging,
    reviewing,
    similarity,
    sorting,
    transfer,
    tree,
    upkeep,
    worklist,
    writing,
)
from .windows_paths import expand_paths

app = typer.Typer(
    help="Build a thesaurus from your own texts, and ask it about words.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (
    building,
    upkeep,
    similarity,
    evidence,
    contrast,
    concordancer,
    documents,
    sorting,
    explorer,
    atlas,
    writing,
    card,
    finding,
    reviewing,
    installing,
    evaluation,
    judging,
    editing,
    worklist,
    tree,
    transfer,
):
    app.add_typer(module.commands)
expand_paths(app)
