"""What a job offers to do with the things that other jobs show.

A pane lists whatever is offered, so it has no dead button when the job that offers it is absent.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from ... import Example, Word

Subject = TypeVar("Subject")
Offer = tuple[str, Callable[[], object]]  # A button's title, and what it does.
LineIds = Callable[[], list[str]]  # Reads the ids of some lines. It runs in a task.


@dataclass(frozen=True)
class Command(Generic[Subject]):
    title: str
    act: Callable[[Subject], object]
    keys: str = ""
    button: str = ""  # A short title, if it deserves a button as well as a place in a menu.
    steps_on: bool = False  # Whether a list then selects its next row.


class UndoTarget(Protocol):
    undo_label: str  # Names the step, if it has a name.
    redo_label: str

    def undo(self) -> None: ...
    def redo(self) -> None: ...


@dataclass
class Commands:
    on_neighbor: list[Command[Word]] = field(default_factory=list)
    on_example: list[Command[Example]] = field(default_factory=list)
    # Each is given a search that found no headword, and whether the texts may still have it.
    on_miss: list[Callable[[str, bool], list[Offer]]] = field(default_factory=list)
    # Opens the lines of the selected evidence. If its argument is true, they take the keyboard.
    lines_opener: Callable[[bool], object] | None = None
    query_opener: Callable[[str], object] | None = None  # Lists the lines of a query.
    atlas_opener: Callable[[Word], object] | None = None  # Shows a word's place in the atlas.
    names_reader: Callable[[], object] | None = None  # Asks how to read the names of files.
    # Puts lines into the sense with a number. If its last argument is true, earlier tags stand.
    tag_lines: Callable[[LineIds, int, bool], object] | None = None
    add_headwords: Callable[[Sequence[Word | str]], object] | None = None
    undo_target: UndoTarget | None = None  # What takes back the changes that these commands make.

    def open_lines(self, takes_keyboard: bool = False) -> None:
        if self.lines_opener:
            self.lines_opener(takes_keyboard)
