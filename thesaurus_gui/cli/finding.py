"""The command that finds a word from its description."""

import typer

commands = typer.Typer()
