"""The atlas that is shown, how it is coloured, and which of its words are chosen."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from .... import USUAL_ATLAS, Atlas, AtlasTheme, AtlasWord, Thesaurus, Word
from ...base.tasks import Channel, Pace
from ...base.wording import counted
from ...shell.state.session import Session
from .sides import Division, Sides

THEMES, FREQUENCY, ENTRIES, SIDES = "themes", "frequency", "entries", "sides"
_USUAL_POS = "n"


@dataclass(frozen=True)
class Region:
    """A theme, or the words within a lasso."""

    title: str
    members: tuple[int, ...]  # Indexes into the atlas's words.
    theme: AtlasTheme | None = None
    is_ringed: bool = True  # Whether the map marks its words.


def _make(thesaurus: Thesaurus, size: int, pos: str) -> tuple[Atlas, bool]:
    has_pos = all(word.pos != "x" for word in thesaurus.words(1))
    return thesaurus.atlas(size, pos * has_pos), has_pos


class Survey(QObject):
    atlas_changed = Signal()  # Also when there is a new `problem`.
    coloring_changed = Signal()
    region_changed = Signal()
    word_wanted = Signal(object)  # A `Word` to fly to.
    word_pointed = Signal(object)  # One to mark, if the atlas has it.
    region_wanted = Signal()
    lassoed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._making = Channel(session.runner, self._give_up, Pace.PATIENT)
        self._dividing = session.channel(Pace.URGENT)
        self.size, self.has_pos = USUAL_ATLAS, True
        self.pos = _USUAL_POS  # Empty for all words.
        self.atlas: Atlas | None = None
        self.problem = ""  # Why there is no atlas, unless it is still to come.
        self.coloring = THEMES
        self.sides: Sides | None = None
        self.region: Region | None = None
        self._source: Thesaurus | None = None
        self._path: Path | None = None
        session.thesaurus_changed.connect(self._follow_thesaurus)
        session.part_changed.connect(self._follow_part)
        session.metadata_changed.connect(self._renew_sides)

    @property
    def is_making(self) -> bool:
        return self._making.is_busy

    @property
    def region_words(self) -> list[AtlasWord]:
        return (
            [self.atlas.words[n] for n in self.region.members] if self.atlas and self.region else []
        )

    def need(self) -> None:
        """Starts to make the atlas, unless it is there or on its way, or has failed."""
        if self._source and self._source is not self._session.part:
            self.forget()
        if not (self.atlas or self.problem or self.is_making):
            self._source = self._session.part
            self._making.ask(partial(_make, self._source, self.size, self.pos), self._adopt)

    def forget(self) -> None:
        self._making.drop()
        self.atlas, self.problem, self.region, self._source = None, "", None, None
        self.atlas_changed.emit()

    def choose(self, size: int, pos: str) -> None:
        if (size, pos) != (self.size, self.pos) or self.problem:
            self.size, self.pos = size, pos
            self.forget()

    def fly_to(self, word: Word) -> None:
        """An atlas of another part of speech gives way to one of the word's own."""
        self.choose(self.size, word.pos if self.pos and word.pos != "x" else self.pos)
        self.word_wanted.emit(word)

    def color_by(self, coloring: str) -> None:
        self._dividing.drop()
        self._color(coloring, None)

    def compare(self, division: Division) -> None:
        work = partial(Sides.of, self._session.part, division)
        self._dividing.ask(work, partial(self._color, SIDES))

    def pick_theme(self, theme: AtlasTheme) -> None:
        self._pick(Region(theme.label, theme.members, theme))

    def pick_words(self, members: Iterable[int]) -> None:
        if chosen := tuple(sorted(members)):
            self._pick(Region(f"{counted(len(chosen), 'word')} in the lasso", chosen))
            self.lassoed.emit()

    def drop_rings(self) -> None:
        if self.region:
            self._pick(replace(self.region, is_ringed=False))

    def _pick(self, region: Region) -> None:
        if region != self.region:
            self.region = region
            self.region_changed.emit()

    def _color(self, coloring: str, sides: Sides | None) -> None:
        self.coloring, self.sides = coloring, sides
        self.coloring_changed.emit()
        if sides and sides.here.where_warnings:
            self._session.complain(" ".join(sides.here.where_warnings))

    def _renew_sides(self) -> None:
        """The condition may choose other documents now, or none."""
        if sides := self.sides:
            self.color_by(THEMES)
            self.compare(sides.division)

    def _follow_part(self) -> None:
        if self._source is not self._session.part:
            self.forget()
            self.color_by(THEMES if self.sides else self.coloring)

    def _follow_thesaurus(self) -> None:
        """The choices outlast a rebuild, but not a change to another thesaurus."""
        path, last = self._session.thesaurus.path, self._path
        self._path = path
        self._dividing.drop()
        if path != last:
            self.size, self.pos = USUAL_ATLAS, _USUAL_POS
        self.forget()
        if path != last:
            self.color_by(THEMES)
        self._renew_sides()

    def _adopt(self, made: tuple[Atlas, bool]) -> None:
        self.atlas, self.has_pos = made
        largest = self.atlas.themes[0]
        self.region = Region(largest.label, largest.members, largest, is_ringed=False)
        self.atlas_changed.emit()

    def _give_up(self, problem: str) -> None:
        self.problem = problem
        self.atlas_changed.emit()
