"""What a build is asked to do, checked before anything is written."""

from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from ..analysis.grammar import compiled_grammar
from ..analysis.pipeline_trust import check_trusted, chosen_by_user
from ..analysis.spacy_pipeline import check_pipeline
from ..base.errors import Message, Remedy, ThesaurusError, first_few
from ..model.model import Model
from ..reading import Report, Skipped, Source, check_read_options, find_sources
from ..reading.report import with_reasons
from ..settings.building import RULES, Settings
from ..settings.reading import ReadOptions
from ..store.damage import reading_generation
from ..store.manifest import Import, Manifest
from .detection import AUTO, detect_language
from .files_read import FilesRead
from .imports import lost_paths, to_add, to_refresh

FILE_COST = 2_000  # Opening a file takes as long as reading this many bytes.


def split_options(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Checks a build's options. Returns those for `Settings`, and those for `ReadOptions`."""
    if options.get("language") == AUTO:
        options = {name: value for name, value in options.items() if name != "language"}
    for_reading = {each.name for each in fields(ReadOptions)} & options.keys()
    changes = {name: options[name] for name in options.keys() - for_reading}
    reading = {name: options[name] for name in for_reading if options[name] is not None}
    Settings(**changes)
    check_read_options(ReadOptions(**reading))
    return changes, reading


def needs_detection(changes: Mapping[str, Any]) -> bool:
    """Whether the settings that were given leave the language open."""
    return "language" not in changes and changes.get("analyzer") != "english"


def check_options(**options: Any) -> None:
    """Raises `ThesaurusError` if `Thesaurus.build` would refuse one of these options."""
    split_options(options)


class Plan:
    """The settings and sources of one build, and the report of what it has read so far.

    With `add` or `refresh`, an option that is not given keeps its stored value.
    """

    def __init__(
        self, folder: Path, named: Import, options: Mapping[str, Any], add: bool, refresh: bool
    ) -> None:
        changes, reading = split_options(options)
        if pipeline := Settings(**changes).spacy_pipeline:
            changes["analyzer"] = f"spacy:{chosen_by_user(pipeline)}"
        stored = Manifest.read(folder) if add or refresh else None
        if refresh:
            changes.setdefault("rules", RULES)
        self.settings = replace(stored.settings if stored else Settings(), **changes)
        choose = to_refresh if refresh else to_add
        self.imports = choose(stored.imports if stored else [], named, reading)
        self._lost = lost_paths(stored.imports) if stored and refresh else []
        self.earlier = Model(folder, stored) if stored and not refresh else None
        self._check()
        self.report = Report()
        self.condition_warnings: list[str] = []  # About values that `where` could not compare.
        with reading_generation(folder):
            self.files = FilesRead(self.earlier)
        self._found = {
            each: find_sources(each.paths, self.report, each.sample) for each in self.imports
        }
        self._new = {source.path: source for each in self.imports for source in self.sources(each)}
        self.size = sum(source.size + FILE_COST for source in self._new.values())
        if self.imports and not self.size:
            raise self.nothing_read()
        self._is_detected = not stored and not self.is_table and needs_detection(changes)
        if self._is_detected:
            [wanted] = self.imports
            code = detect_language(self._found[wanted], wanted.options)
            self.settings = replace(self.settings, language=code)
        # What this build and earlier ones skipped. It loses an entry when that file is retried.
        before = self.earlier.manifest.skipped if self.earlier else []
        self.skipped = [Skipped(row["path"], row["reason"]) for row in before] + self.report.skipped

    def sources(self, wanted: Import) -> list[Source]:
        """What is left for an import to read, after all that has been recorded so far."""
        return [*self.files.still_to_read(self._found[wanted], wanted.options.where)]

    def record(self, wanted: Import, sources: list[Source], report: Report) -> None:
        """Takes note that an import has read these sources."""
        where = wanted.options.where
        self.files.record(sources, where, report)
        self.report.update(report)
        retried = {
            each.name
            for source in sources
            for each in source.unread
            if not source.was_read(each.member, where)
        }
        again = set(report.skipped)
        kept = [each for each in self.skipped if each.path not in retried and each not in again]
        self.skipped = kept + report.skipped

    @property
    def only_retries(self) -> bool:
        """Whether every file to be read is one that an earlier build skipped, whole or in part."""
        return bool(self._new) and all(source.unread for source in self._new.values())

    @property
    def is_table(self) -> bool:
        return any(each.options.format == "counts" for each in self.imports)

    @property
    def warnings(self) -> list[str]:
        warnings = [
            f"'{path}' is no longer there, so it is no longer a source." for path in self._lost
        ]
        warnings += self.report.warnings() + self.condition_warnings
        if self._is_detected and not (language := self.settings.written_in).is_english:
            detected = f"The texts' language was detected as {language.name}."
            warnings.append(Message(detected, Remedy("To change it", "language")))
        if changed := [*self.files.changed.values()]:
            warnings.append(
                Message(
                    f"Changed since it was read: {first_few(changed, 1)}.",
                    Remedy("To read it again", "refresh"),
                )
            )
        return warnings

    def _check(self) -> None:
        if self.earlier:
            _check_addition(self.earlier.manifest, self.settings)
        elif not self.imports:
            raise ThesaurusError(
                Message("Name the files or folders to read.", Remedy("To try the sample", "sample"))
            )
        for each in self.imports:
            check_read_options(each.options)
        if self.is_table and (self.earlier or len(self.imports) > 1):
            raise ThesaurusError("A table of counts cannot be mixed with other sources.")
        if self.is_table and self.imports[0].options.where:
            raise ThesaurusError(
                "A table of counts has no documents for a condition to choose from."
            )
        if self.settings.spacy_pipeline and self.imports:
            check_trusted(self.settings.spacy_pipeline)
            check_pipeline(self.settings.spacy_pipeline)
        if self.settings.grammar is not None:
            compiled_grammar(self.settings.grammar)

    def nothing_read(self) -> ThesaurusError:
        """The error that says why the build found no text."""
        if self.earlier:
            problem = with_reasons("There are no new files to add.", self.report.skipped)
            return ThesaurusError(Message(problem, Remedy("To read changed files", "refresh")))
        where = self.imports[0].options.where
        if where and self.report.fields and any(source.size for source in self._new.values()):
            fields = ", ".join(sorted(self.report.fields))
            unmet = f"No document matches '{where}'. The documents have: {fields}."
            return ThesaurusError(" ".join([unmet, *self.condition_warnings]))
        if skipped := self.report.skipped:
            return ThesaurusError(with_reasons("Nothing could be read.", skipped))
        paths = ", ".join(path for each in self.imports for path in each.paths)
        return ThesaurusError(f"There is no text in {paths}. Choose files or a folder with texts.")


def _check_addition(stored: Manifest, settings: Settings) -> None:
    if stored.is_table:
        raise ThesaurusError("Nothing can be added to a table of counts. Build it again.")
    for name in ("language", "analyzer", "grammar", "rules"):
        if getattr(settings, name) != getattr(stored.settings, name):
            raise ThesaurusError(
                Message(
                    f"The {name} differs from the one that the thesaurus was built with.",
                    Remedy("To analyse all its sources anew", "refresh"),
                )
            )
