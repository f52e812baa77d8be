"""The command that reviews a manuscript."""

import typer

commands = typer.Typer()
