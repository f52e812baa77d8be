"""Opening and building thesauri."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

import thesaurus_gui

from .... import GENERAL_ENGLISH, Progress, Thesaurus, start_compiler, thesaurus_at
from ...._front_end import language_at
from ...base.commands import Offer
from ...base.tasks import Answer, Channel, Pace, delayed
from ...base.wording import counted, name_of, with_fields
from .preferences import Preferences
from .recipes import GENERAL_WORD, SAMPLE_WORD, Recipe, first_word, open_sample
from .search import Query, look_up
from .session import Opened, Session

_MOST_OFFERED = 3
_SLOW_TO_INDEX = 3_000_000  # tokens. From here on, a first sketch or search would take seconds.
_LETTING_GO = 500  # ms after a change of thesaurus, when the tasks on the last one have ended.


def _prepare(opened: Opened, progress: Progress) -> None:
    start_compiler()
    if opened.thesaurus.has_text and opened.info.tokens >= _SLOW_TO_INDEX:
        opened.thesaurus.prepare_evidence(progress)


class Library(QObject):
    activity_changed = Signal()
    arrived = Signal(bool)  # A thesaurus is open. True if it is a new one, just built.
    built = Signal()  # Comes after it, if it was built or rebuilt.
    report_wanted = Signal()

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self._session, self._preferences = session, preferences
        self._opening = Channel(session.runner, self._fail, Pace.LONG)
        self._building = Channel(session.runner, self._fail, Pace.LONG)
        self._warming = Channel(session.runner, bool, Pace.IDLE)
        self._offering = session.channel(Pace.URGENT)
        self.offers_after_build: list[Offer] = [("Report…", partial(self.report_wanted.emit))]
        self._caveat = preferences.problem  # Shown once a thesaurus is open.
        # A thesaurus's parts refer to each other, so only a full collection frees the last one.
        self._collecting = delayed(session.runner, _LETTING_GO, lambda: gc.collect())
        session.thesaurus_changed.connect(self._collecting.start)

    @property
    def is_building(self) -> bool:
        return self._building.is_busy

    @property
    def is_busy(self) -> bool:
        return self.is_building or self._opening.is_busy

    def resume(self) -> None:
        """Opens the last thesaurus that is still there, or else General English."""
        recent = [*self._preferences.recent]
        last = next(filter(thesaurus_at, recent), None)
        if recent and last != recent[0]:
            self._caveat = (
                f"Your last thesaurus, {recent[0]}, is not there now, so this is another one. "
                "If its drive is away, connect it and choose File > Open recent."
            )
        if last:
            self.open(last)
        else:
            self.open_general_english()

    def offer_language(self, language: str, problem: str) -> None:
        """Offers the user's thesauri of that language, the latest first, if there are any."""
        recent, own = [*self._preferences.recent], self._preferences.thesauri

        def find() -> list[Path]:
            known = dict.fromkeys([*recent, Path(GENERAL_ENGLISH), *sorted(own.glob("*"))])
            return [path for path in known if language_at(path) == language][:_MOST_OFFERED]

        def offer(paths: list[Path]) -> None:
            offers = [(f"Open {name_of(path)}", partial(self.open, path)) for path in paths]
            if offers:
                self._session.complain(problem, offers)

        self._offering.ask(find, offer)

    def open_general_english(self) -> None:
        self.open(Path(GENERAL_ENGLISH))

    def open_sample(self) -> None:
        sample = self._preferences.sample
        word = self._preferences.recent.get(sample) or SAMPLE_WORD

        def work(progress: Progress) -> tuple[Opened, Query]:
            return self._arrive(open_sample(sample, progress), word)

        self._opening.run(work, self._adopt, self._say_cancelled)
        self.activity_changed.emit()

    def open(self, path: Path) -> None:
        folder = thesaurus_at(path) or path
        usual_word = GENERAL_WORD if str(folder) == GENERAL_ENGLISH else ""
        word = self._preferences.recent.get(folder) or usual_word

        def work(progress: Progress) -> tuple[Opened, Query]:
            progress(f"Opening {name_of(folder)}", 0)
            return self._arrive(Thesaurus.open(folder), word)

        self._opening.run(work, self._adopt, self._say_cancelled)
        self.activity_changed.emit()

    def build(self, recipe: Recipe) -> None:
        self._write(recipe.build, partial(self._enter, recipe.is_new))

    def upgrade(self, path: Path) -> None:
        def work(progress: Progress) -> Opened:
            thesaurus_gui.upgrade(path, progress)
            return Opened.of(Thesaurus.open(path), self._session.runner)

        self._write(work, self._upgraded)

    def _write(self, work: Callable[[Progress], Answer], done: Callable[[Answer], object]) -> None:
        if self.is_building:
            self._session.complain(
                "A build or an upgrade is under way. Wait for it to end, or cancel it."
            )
            return
        self._session.notify()
        self._warming.drop()
        self._building.run(work, done, self._say_cancelled)
        self.activity_changed.emit()

    def _enter(self, is_new: bool, built: Thesaurus) -> None:
        """A rebuilt thesaurus opens at the word that the user went to during the build."""
        word = "" if is_new else self._preferences.recent.get(built.path, "")
        self._building.ask(partial(self._arrive, built, word), partial(self._built, is_new))

    def refresh(self, path: Path | None = None) -> None:
        """Builds the open thesaurus again from its sources, unless another is named."""
        self.build(Recipe(path or self._session.thesaurus.path, refresh=True))

    def _adopt(self, arrival: tuple[Opened, Query], is_new: bool = False) -> None:
        self._session.adopt(*arrival)
        self.arrived.emit(is_new)
        self._warming.run(partial(_prepare, arrival[0]), bool, bool)
        if self._caveat:
            self._session.complain(self._caveat)
            self._caveat = ""
        self.activity_changed.emit()

    def _built(self, is_new: bool, arrival: tuple[Opened, Query]) -> None:
        self._opening.drop()
        self._adopt(arrival, is_new)
        info = arrival[0].info
        source = counted(info.documents, "document") if info.documents else "a table of counts"
        text = f"Built from {source}: {counted(info.words, 'headword')}."
        text += f" {len(info.skipped):,} skipped." if info.skipped else ""
        text = " ".join([text, *map(with_fields, info.warnings)])
        self._session.notify(text, self.offers_after_build, bool(info.warnings))
        self.built.emit()

    def _upgraded(self, opened: Opened) -> None:
        """The user may have gone on to another word meanwhile, or to another thesaurus."""
        session = self._session
        if session.query and session.thesaurus.path == opened.thesaurus.path:
            session.adopt(opened, session.query, has_same_words=True)
        session.notify(f"“{opened.name}” is upgraded.")
        self.activity_changed.emit()

    def _fail(self, message: str) -> None:
        self._session.complain(message)
        self.activity_changed.emit()

    def _say_cancelled(self) -> None:
        self._session.notify("Cancelled. Nothing was changed.")
        self.activity_changed.emit()

    def _arrive(self, thesaurus: Thesaurus, word: str) -> tuple[Opened, Query]:
        """Looks up the wanted word, or a word of its own if the thesaurus lacks it."""
        found = look_up(thesaurus, word) if word else None
        if not isinstance(found, Query):
            found = look_up(thesaurus, first_word(thesaurus).key)
        assert isinstance(found, Query)
        return Opened.of(thesaurus, self._session.runner), found
