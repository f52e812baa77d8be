"""The manuscript's overused words and its repeats, kept up to date while it is edited."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from .... import GENERAL_ENGLISH, Habit, OtherLanguage, Progress, Review, Thesaurus
from ...base.tasks import Channel, Pace, delayed
from ...shell.state.session import Session
from .ignored import Ignored
from .manuscript import ManuscriptDocument
from .passages import Positions, Span, shifted

_PAUSE = 700  # The text is looked through again this many ms after the last key.
_NOTHING = Review(0, {}, (), ())


def _with_positions(review: Review, text: str) -> Review:
    position_of = Positions(text).of

    def moved(habits: tuple[Habit, ...]) -> tuple[Habit, ...]:
        return tuple(
            replace(habit, places=tuple((position_of(a), position_of(b)) for a, b in habit.places))
            for habit in habits
        )

    overused, repeated, phrases = map(moved, (review.overused, review.repeated, review.phrases))
    return replace(review, overused=overused, repeated=repeated, phrases=phrases)


class Habits(QObject):
    """The places in `review` are positions in the manuscript's document."""

    changed = Signal()

    def __init__(self, session: Session, manuscript: ManuscriptDocument, ignored: Ignored) -> None:
        super().__init__()
        self._session, self._manuscript = session, manuscript
        self.ignored = ignored
        self.review, self.problem = _NOTHING, ""
        self.prefers_open_thesaurus = False
        self._general: Thesaurus | None = None
        self._edits: list[tuple[int, int, int]] = []  # Those made since the review.
        self._reviewing = Channel(session.runner, self._give_up, Pace.PATIENT)
        self._pause = delayed(self, _PAUSE, self._look_through)
        manuscript.edited.connect(self._note_edit)
        ignored.changed.connect(self._look_through)
        manuscript.replaced.connect(self._start_afresh)
        session.thesaurus_changed.connect(self._look_through)

    @property
    def is_current(self) -> bool:
        return not (self._pause.isActive() or self._reviewing.is_busy or self.ignored.is_loading)

    @property
    def may_use_general_english(self) -> bool:
        return self._session.thesaurus.settings.language == "en"

    @property
    def uses_general_english(self) -> bool:
        return self.may_use_general_english and not self.prefers_open_thesaurus

    def compare_with_open_thesaurus(self, is_preferred: bool) -> None:
        self.prefers_open_thesaurus = is_preferred
        self._look_through()

    @property
    def all(self) -> tuple[Habit, ...]:
        return (*self.review.overused, *self.review.phrases, *self.review.repeated)

    def uses_of(self, lemma: str) -> int:
        return self.review.uses.get(lemma, 0)

    def places_of(self, habit: Habit) -> list[Span]:
        """Where its uses stand now. One that has been edited since the review is left out."""
        places = [*habit.places]
        for edit in self._edits:
            places = shifted(places, *edit)
        return places

    def at(self, position: int) -> list[Habit]:
        """Those that have a use there, each text once."""
        habits = () if self._edits else self.all
        found = (h for h in habits if any(start <= position <= end for start, end in h.places))
        return [*{habit.text: habit for habit in found}.values()]

    def _note_edit(self, at: int, removed: int, added: int) -> None:
        self._edits.append((at, removed, added))
        self._reviewing.drop()
        self._pause.start()

    def _start_afresh(self) -> None:
        self._reviewing.drop()
        self._show(_NOTHING)
        self.ignored.load()

    def _look_through(self) -> None:
        self._pause.stop()
        text = self._manuscript.text
        if not self._session.opened or not text.strip():
            self._reviewing.drop()
            self._show(_NOTHING)
            return
        thesaurus, is_general = self._session.thesaurus, self.uses_general_english

        ignore = self.ignored.texts

        def review(progress: Progress) -> tuple[Review, str]:
            standard = self._general_english(thesaurus) if is_general else thesaurus
            try:
                return _with_positions(standard.review(text, progress, ignore=ignore), text), ""
            except OtherLanguage:
                return _NOTHING, f"The text is not in the language of {standard.name}."

        self._reviewing.run(review, lambda found: self._show(*found))

    def _general_english(self, open_one: Thesaurus) -> Thesaurus:
        if str(open_one.path) == GENERAL_ENGLISH:
            return open_one
        self._general = self._general or Thesaurus.open(GENERAL_ENGLISH)
        return self._general

    def _show(self, review: Review, problem: str = "") -> None:
        self.review, self.problem, self._edits = review, problem, []
        self.changed.emit()

    def _give_up(self, problem: str) -> None:
        self._show(_NOTHING, problem)
