"""Saves a plot as PNG or SVG."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ... import whole_file
from ..base.tasks import Host
from .files import ask_to_save

if TYPE_CHECKING:
    from .plot import Plot

_KINDS = {"PNG picture": ".png", "SVG drawing": ".svg"}


def ask_to_save_picture(parent: QWidget, host: Host, name: str, plot: Callable[[], "Plot"]) -> None:
    ask_to_save(parent, f"Save the {name}", name, _KINDS, lambda path: save(host, plot(), path))


def save(host: Host, plot: "Plot", path: Path) -> None:
    picture = plot.picture(is_vector=path.suffix.lower() == ".svg")

    def write() -> str:
        with whole_file(path) as file:
            file.write(picture)
        return f"Saved {path}."

    host.runner.in_order(write, host.notify, host.complain)
