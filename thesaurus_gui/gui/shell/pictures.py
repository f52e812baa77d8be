"""Saves a plot as PNG or SVG."""

from pathlib import Path
from typing import TYPE_CHECKING

from ... import whole_file
from ..widgets.files import ask_to_save
from .state.session import Session

if TYPE_CHECKING:
    from ..widgets.plot import Plot

_KINDS = {"PNG picture": ".png", "SVG drawing": ".svg"}


def ask_to_save_picture(session: Session, plot: "Plot", name: str) -> None:
    def save(path: Path) -> None:
        picture = plot.picture(is_vector=path.suffix.lower() == ".svg")

        def write() -> str:
            with whole_file(path) as file:
                file.write(picture)
            return f"Saved {path}."

        session.runner.in_order(write, session.hinted.emit, session.complain)

    ask_to_save(plot, f"Save the {name}", name, _KINDS, save)
