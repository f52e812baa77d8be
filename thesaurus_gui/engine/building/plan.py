"""What a build is asked to do, checked before anything is written."""

from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from ..analysis.grammar import compiled_grammar
from ..analysis.pipeline_trust import check_trusted, chosen_by_user
from ..analysis.spacy_pipeline import check_pipeline
from ..base.errors import Message, Remedy, ThesaurusError
from ..model.model import Model
from ..reading import Report, Source, check_read_options, find_sources, sample_sources
from ..reading.report import with_reasons
from ..settings.building import Settings
from ..settings.reading import ReadOptions
from ..store.manifest import DAMAGE, Import, Manifest, damaged
from .imports import FilesRead, lost_paths, to_add, to_refresh

FILE_COST = 2_000  # Opening a file takes as long as reading this many bytes.


def split_options(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Checks a build's options, and parts the settings from the ways to read that are given."""
    for_reading = {each.name for each in fields(ReadOptions)} & options.keys()
    changes = {name: options[name] for name in options.keys() - for_reading}
    reading = {name: options[name] for name in for_reading if options[name] is not None}
    Settings(**changes)
    check_read_options(ReadOptions(**reading))
    return changes, reading


def check_options(**options: Any) -> None:
    """Raises `ThesaurusError` if `Thesaurus.build` would refuse one of these options."""
    split_options(options)


class Plan:
    """With `add` or `refresh`, the options that are not given stay as they were."""

    def __init__(
        self, folder: Path, named: Import, options: Mapping[str, Any], add: bool, refresh: bool
    ) -> None:
        changes, reading = split_options(options)
        if pipeline := Settings(**changes).spacy_pipeline:
            changes["analyzer"] = f"spacy:{chosen_by_user(pipeline)}"
        stored = Manifest.read(folder) if add or refresh else None
        self.settings = replace(stored.settings if stored else Settings(), **changes)
        choose = to_refresh if refresh else to_add
        self.imports = choose(stored.imports if stored else [], named, reading)
        self._lost = lost_paths(stored.imports) if stored and refresh else []
        self.earlier = Model(folder, stored) if stored and not refresh else None
        self._check()
        self.report = Report()
        try:
            self.files = FilesRead(self.earlier.generation if self.earlier else None)
        except DAMAGE as error:
            raise damaged(folder, error) from None
        self.sources = [self._new_sources(each) for each in self.imports]
        self.size = sum(source.size + FILE_COST for each in self.sources for source in each)
        if not self.size and not self.earlier:
            raise self.nothing_read()

    @property
    def is_table(self) -> bool:
        return any(each.options.format == "counts" for each in self.imports)

    @property
    def warnings(self) -> list[str]:
        warnings = [
            f"'{path}' is no longer there, so it is no longer a source." for path in self._lost
        ]
        if changed := self.files.changed:
            others = f" and {len(changed) - 1:,} more" if changed[1:] else ""
            warnings.append(
                Message(
                    f"Changed since it was read: {changed[0]}{others}.",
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

    def _new_sources(self, wanted: Import) -> list[Source]:
        found = find_sources([*map(Path, wanted.paths)], self.report)
        found += sample_sources() if wanted.sample else []
        new = [*self.files.take_new(found, wanted.options.where)]
        if self.earlier and not new:
            raise ThesaurusError(
                Message(
                    "There are no new files to add.", Remedy("To read changed files", "refresh")
                )
            )
        return new

    def nothing_read(self) -> ThesaurusError:
        where = self.imports[0].options.where
        if where and self.report.fields and self.size > FILE_COST * sum(map(len, self.sources)):
            fields = ", ".join(sorted(self.report.fields))
            return ThesaurusError(f"No document matches '{where}'. The documents have: {fields}.")
        if skipped := self.report.skipped:
            return ThesaurusError(with_reasons("Nothing could be read.", skipped))
        paths = ", ".join(path for each in self.imports for path in each.paths)
        return ThesaurusError(f"There is no text in {paths}. Choose files or a folder with texts.")


def _check_addition(stored: Manifest, settings: Settings) -> None:
    if stored.is_table:
        raise ThesaurusError("Nothing can be added to a table of counts. Build it again.")
    for name in ("language", "analyzer", "grammar"):
        if getattr(settings, name) != getattr(stored.settings, name):
            raise ThesaurusError(
                Message(
                    f"The {name} differs from the one that the thesaurus was built with.",
                    Remedy("To analyse all its sources anew", "refresh"),
                )
            )
