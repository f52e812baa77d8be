"""Gathers the commands."""

from importlib import import_module

import typer

from .windows_paths import expand_paths

# Each module with its commands, in the order of the help.
MODULES = {
    "building": "build info words",
    "upkeep": "verify upgrade",
    "similarity": "similar guess score explain expand measures",
    "evidence": "sketch examples estimate",
    "contrast": "contrast",
    "concordancer": "find spread keywords",
    "documents": "metadata subcorpora",
    "sorting": "senses sort-lines",
    "explorer": "opposites map compare overused",
    "atlas": "atlas",
    "writing": "suggest choices definitions",
    "card": "card",
    "finding": "words-for",
    "reviewing": "review",
    "installing": "prepare models",
    "evaluation": "evaluate",
    "judging": "judge entry undo redo export-judgements import-judgements restore-judgements",
    "editing": "edit",
    "worklist": "worklist entries check usage-labels",
    "tree": "tree",
    "transfer": "export import-entries",
}


def app_for(command: str = "") -> typer.Typer:
    """It has only that command's module, or all of them if there is no such command."""
    app = typer.Typer(
        help="Build a thesaurus from your own texts, and ask it about words.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    wanted = [module for module, commands in MODULES.items() if command in commands.split()]
    for module in wanted or MODULES:
        app.add_typer(import_module(f".{module}", __package__).commands)
    expand_paths(app)
    return app
