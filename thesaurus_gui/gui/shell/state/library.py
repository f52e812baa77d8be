"""Opening and building thesauri, and the second one that a pane may pair with the first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from .... import GENERAL_ENGLISH, Progress, Thesaurus, start_compiler, thesaurus_at, upgrade
from ...._front_end import language_at
from ...base.tasks import Answer, Channel, Pace, Runner
from ...base.wording import counted, name_of, with_fields
from .preferences import Preferences
from .recipes import GENERAL_WORD, SAMPLE_WORD, Recipe, first_word, open_sample, recipe_for
from .session import Notice, Opened, Query, Session, look_up

_MOST_OFFERED = 3


class Partner(QObject):
    """Another corpus, or a subcorpus, to set beside the open one."""

    changed = Signal()

    def __init__(self, runner: Runner, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.opened: Opened | None = None
        self._part_name = ""  # Empty unless it is a part of the open thesaurus.
        self._runner, self._session, self._preferences = runner, session, preferences
        self._opening = Channel(runner, session.complain, Pace.JOB)
        session.thesaurus_changed.connect(self._part_if_unfit)

    @property
    def thesaurus(self) -> Thesaurus | None:
        return self.opened.thesaurus if self.opened else None

    @property
    def name(self) -> str:
        return self._part_name or (self.opened.name if self.opened else "")

    def open(self, path: Path) -> None:
        """Opens a thesaurus, or builds one if the path holds texts."""
        settings, paired = self._session.thesaurus.settings, self._preferences.thesauri / "Paired"

        def work(progress: Progress) -> Opened:
            if folder := thesaurus_at(path):
                return Opened.of(Thesaurus.open(folder), self._runner)
            alike = {
                name: getattr(settings, name) for name in ("language", "rules", "unit", "terms")
            }
            return Opened.of(recipe_for([path], paired, **alike).build(progress), self._runner)

        self._opening.run(work, self._adopt)

    def open_part(self, where: str, name: str = "") -> None:
        """Opens a subcorpus of the open thesaurus. An empty condition gives all of it."""
        whole = self._session.thesaurus
        self._opening.ask(
            lambda: Opened.of(whole.within(where), self._runner),
            partial(self._adopt, part_name=name or where or "all documents"),
        )

    def close(self) -> None:
        self._opening.drop()
        self._adopt(None)

    def _part_if_unfit(self) -> None:
        mine, other = self.thesaurus, self._session.thesaurus
        is_unfit = mine and (
            mine.path == other.path or mine.settings.language != other.settings.language
        )
        if is_unfit or self._part_name:
            self.close()

    def _adopt(self, opened: Opened | None, part_name: str = "") -> None:
        self.opened, self._part_name = opened, part_name
        self.changed.emit()


class Library(QObject):
    activity_changed = Signal()
    report_wanted = Signal()

    def __init__(self, runner: Runner, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self._runner, self._session, self._preferences = runner, session, preferences
        self._opening = Channel(runner, self._fail, Pace.JOB)
        self._building = Channel(runner, self._fail, Pace.JOB)
        self._warming = Channel(runner, bool, Pace.URGENT)
        self._offering = Channel(runner, session.complain, Pace.URGENT)
        self._caveat = preferences.problem  # Shown once a thesaurus is open.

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
                self._session.notified.emit(Notice(problem, offers, is_problem=True))

        self._offering.ask(find, offer)

    def open_general_english(self) -> None:
        self.open(Path(GENERAL_ENGLISH), GENERAL_WORD)

    def open_sample(self) -> None:
        sample = self._preferences.sample
        word = self._preferences.recent.get(sample) or SAMPLE_WORD

        def work(progress: Progress) -> tuple[Opened, Query]:
            return self._arrive(open_sample(sample, progress), word)

        self._opening.run(work, self._adopt, self._say_cancelled)
        self.activity_changed.emit()

    def open(self, path: Path, usual_word: str = "") -> None:
        folder = thesaurus_at(path) or path
        word = self._preferences.recent.get(folder) or usual_word

        def work(progress: Progress) -> tuple[Opened, Query]:
            progress(f"Opening {name_of(folder)}", 0)
            return self._arrive(Thesaurus.open(folder), word)

        self._opening.run(work, self._adopt, self._say_cancelled)
        self._warming.ask(start_compiler, bool)  # It starts up while the folder is opened.
        self.activity_changed.emit()

    def build(self, recipe: Recipe) -> None:
        self._write(recipe.build, self._enter)

    def upgrade(self, path: Path) -> None:
        def work(progress: Progress) -> Opened:
            upgrade(path, progress)
            return Opened.of(Thesaurus.open(path), self._runner)

        self._write(work, self._upgraded)

    def _write(self, work: Callable[[Progress], Answer], done: Callable[[Answer], object]) -> None:
        if self.is_building:
            self._session.complain(
                "A build or an upgrade is under way. Wait for it to end, or cancel it."
            )
            return
        self._session.notified.emit(Notice())
        self._building.run(work, done, self._say_cancelled)
        self.activity_changed.emit()

    def _enter(self, built: Thesaurus) -> None:
        """Opens the new thesaurus at the word that the user went to during the build."""
        word = self._preferences.recent.get(built.path, "")
        self._building.ask(partial(self._arrive, built, word), self._built)

    def refresh(self, path: Path | None = None) -> None:
        """Builds the open thesaurus again from its sources, unless another is named."""
        self.build(Recipe(path or self._session.thesaurus.path, refresh=True))

    def _adopt(self, arrival: tuple[Opened, Query]) -> None:
        self._session.adopt(*arrival)
        if self._caveat:
            self._session.complain(self._caveat)
            self._caveat = ""
        self.activity_changed.emit()

    def _built(self, arrival: tuple[Opened, Query]) -> None:
        self._opening.drop()
        self._adopt(arrival)
        info = arrival[0].info
        source = counted(info.documents, "document") if info.documents else "a table of counts"
        text = f"Built from {source}: {counted(info.words, 'headword')}."
        text += f" {len(info.skipped):,} skipped." if info.skipped else ""
        text = " ".join([text, *map(with_fields, info.warnings)])
        offers = [("Report…", partial(self.report_wanted.emit))]
        self._session.notified.emit(Notice(text, offers, bool(info.warnings)))

    def _upgraded(self, opened: Opened) -> None:
        """The user may have gone on to another word meanwhile, or to another thesaurus."""
        session = self._session
        if session.query and session.thesaurus.path == opened.thesaurus.path:
            session.adopt(opened, session.query, has_same_words=True)
        session.notified.emit(Notice(f"“{opened.name}” is upgraded."))
        self.activity_changed.emit()

    def _fail(self, message: str) -> None:
        self._session.complain(message)
        self.activity_changed.emit()

    def _say_cancelled(self) -> None:
        self._session.notified.emit(Notice("Cancelled. Nothing was changed."))
        self.activity_changed.emit()

    def _arrive(self, thesaurus: Thesaurus, word: str) -> tuple[Opened, Query]:
        """Looks up the wanted word, or a frequent noun if the thesaurus lacks it."""
        found = look_up(thesaurus, word) if word else None
        if not isinstance(found, Query):
            found = look_up(thesaurus, first_word(thesaurus).key)
        assert isinstance(found, Query)
        return Opened.of(thesaurus, self._runner), found
