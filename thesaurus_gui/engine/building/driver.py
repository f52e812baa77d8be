"""Runs the steps of a build in order.

The work itself is done by workers. This code only hands out tasks and waits for them, so it can
run in the window's process without slowing the window down.
"""

import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from ..base.errors import ThesaurusError
from ..base.kernels import start_compiler
from ..base.prepared import is_marked, mark
from ..base.progress import Progress, part_of
from ..metadata.conditions import check_fields
from ..metadata.document_filter import DocumentFilter
from ..model.model import DEFAULT_MEMORY, Model
from ..reading import Report, Source
from ..store import joining
from ..store.folder import new_generation, switch_to
from ..store.manifest import Import, Manifest
from . import merging, tasks, warm_up
from .first_use import BUILD_COMPILED
from .machines import Machines
from .plan import FILE_COST, Plan
from .ready_counts import load_counts
from .shared_counting import count_on

_POLL = 0.05  # seconds between progress reports


def build(folder: Path, plan: Plan, machines: Machines, progress: Progress) -> None:
    """Writes a new generation of the thesaurus, and makes it current once it is known to open."""
    earlier = plan.earlier.manifest if plan.earlier else None
    with replacing(folder, earlier) as (generation, switch):
        manifest = _Build(plan, machines, progress).write(generation)
        plan.earlier = None  # Windows deletes no file that is open.
        progress("Saving", 1)
        switch(manifest)


@contextmanager
def replacing(
    folder: Path, earlier: Manifest | None
) -> Iterator[tuple[Path, Callable[[Manifest], None]]]:
    """Gives an empty generation, and a function that makes it current if it opens.

    `earlier` is what the new one is made from, which must still be current.
    """

    def switch(manifest: Manifest) -> None:
        _opened(folder, manifest)
        switch_to(folder, manifest)

    try:
        with new_generation(folder) as generation:
            if earlier and Manifest.read(folder).generation != earlier.generation:
                raise ThesaurusError(f"Another build has just changed {folder}. Try again.")
            yield generation, switch
    except OSError as error:
        raise ThesaurusError(
            f"Could not write {folder}: {error.strerror or error}. Nothing was changed."
        ) from None


def _opened(folder: Path, manifest: Manifest, memory: int = DEFAULT_MEMORY) -> Model:
    try:
        return Model(folder, manifest, memory)
    except ThesaurusError as error:
        raise ThesaurusError(
            f"What was built for {folder} cannot be opened ({error.__context__ or error}). "
            "Nothing was changed."
        ) from None


class _Build:
    def __init__(self, plan: Plan, machines: Machines, progress: Progress) -> None:
        self._plan, self._machines, self._progress = plan, machines, progress

    def write(self, generation: Path) -> Manifest:
        with self._machines.executor(self._plan.size) as pool:
            manifest = self._manifest(generation, self._write_arrays(pool, generation))
            if self._machines.scheduler and not self._plan.is_table:
                model = _opened(generation.parent, manifest, self._machines.memory)
                count_on(pool, model, _wait_for, part_of(self._progress, 0.85, 1))
        return manifest

    def _write_arrays(self, pool: Executor, generation: Path) -> dict[str, Any]:
        """Returns the figures for the manifest, or none if there was nothing to read."""
        if not self._plan.is_table:
            return self._write_corpus(pool, generation)
        [wanted] = self._plan.imports
        sources = self._plan.sources(wanted)
        loading = pool.submit(load_counts, sources, wanted.options, self._plan.settings, generation)
        figures, report = self._result(loading, "Reading counts", 0.5)
        self._plan.record(wanted, sources, report)
        return dict(figures)

    def _manifest(self, generation: Path, figures: dict[str, Any]) -> Manifest:
        if not figures:
            raise self._plan.nothing_read()
        self._plan.files.save(generation)
        figures["warnings"] = [*figures.get("warnings", ()), *self._plan.warnings]
        before = self._plan.earlier.manifest if self._plan.earlier else None
        return Manifest(
            generation.name,
            self._plan.settings,
            imports=[*(before.imports if before else ()), *self._plan.imports],
            skipped=[each._asdict() for each in self._plan.skipped],
            encodings=dict(
                self._plan.report.encodings + Counter(before.encodings if before else ())
            ),
            formats=dict(self._plan.report.formats + Counter(before.formats if before else ())),
            **figures,
        )

    def _write_corpus(self, pool: Executor, generation: Path) -> dict[str, Any]:
        """Returns the figures for the manifest, or none if there was no text."""
        (work := generation / "work").mkdir()
        # The very first build compiles the kernels, and does so while the files are being read.
        is_first_use = not is_marked(BUILD_COMPILED) and not self._machines.scheduler
        compiling = [pool.submit(warm_up.compile_analysis)] if is_first_use else []
        spools = self._read(pool, work)
        if not spools and (not self._plan.earlier or self._plan.only_retries):
            return {}
        for where in filter(None, (each.options.where for each in self._plan.imports)):
            check_fields(where, self._plan.report.fields)
        if is_first_use:
            compiling.append(pool.submit(warm_up.compile_queries))
            self._result(compiling[0], "Preparing for first use", 0.1)
        self._analyze(pool, spools)
        if is_first_use:
            self._result(compiling[1], "Preparing for first use", 0.75)
            mark(BUILD_COMPILED)
        earlier = self._plan.earlier.reader if self._plan.earlier else None
        shards = merging.Shards(generation.parent, [s.with_suffix("") for s, _ in spools], earlier)
        figures = self._merge(pool, shards, work / "types", generation)
        shutil.rmtree(work, ignore_errors=True)
        return figures

    def _merge(
        self, pool: Executor, shards: merging.Shards, types: Path, generation: Path
    ) -> dict[str, Any]:
        """Merges the shards. Types are gathered, then lemmatised, and then the lexicon is written.

        The text and links are copied during that last step. numba starts while a core is idle.
        """
        settings, memory, stage = self._plan.settings, self._machines.memory, "Indexing words"
        (generation / "corpus").mkdir()
        gathering = pool.submit(merging.gather_types, shards, types)
        start_compiler()
        shares = self._machines.shares(self._result(gathering, stage, 0.75))
        name = partial(merging.name_types, types, settings, shares)
        naming = [pool.submit(name, share) for share in range(shares)]
        names = [self._result(future, stage, 0.78) for future in naming]
        last = pool.submit(merging.write_words, shards, types, names, settings, memory, generation)
        text = pool.submit(joining.write_text, shards, generation / "corpus")
        tokens = pool.submit(merging.write_tokens, shards, types, generation)
        linking = pool.submit(merging.write_links, shards, generation)
        _wait_for([last, linking, text, tokens], stage, part_of(self._progress, 0.8, 0.85))
        figures = last.result()
        return figures | {"warnings": [*figures["warnings"], *linking.result()]}

    def _read(self, pool: Executor, work: Path) -> list[tuple[Path, int]]:
        """Returns the spools, which are files of documents, each with its share of the work.

        The imports are read one after another, since one may retry what another has skipped.
        """
        plan, spools = self._plan, []
        for number, wanted in enumerate(plan.imports):
            sources, share = plan.sources(wanted), 0.1 / len(plan.imports)
            progress = part_of(self._progress, share * number, share * (number + 1))
            read = partial(self._read_import, pool, wanted, sources, work / str(number))
            spooled, report = read(DocumentFilter(), progress)
            earlier = {where for source in sources for where in source.taken}
            better, warnings = DocumentFilter().reviewed(
                wanted.options.where or "", earlier, report.values
            )
            if better:
                for spool, _ in spooled:
                    spool.unlink()
                spooled, report = read(better, part_of(progress, 1, 1))
            spools += spooled
            plan.record(wanted, sources, report)
            plan.condition_warnings += warnings
        return spools

    def _read_import(
        self,
        pool: Executor,
        wanted: Import,
        sources: list[Source],
        stem: Path,
        document_filter: DocumentFilter,
        progress: Progress,
    ) -> tuple[list[tuple[Path, int]], Report]:
        settings = self._plan.settings
        shard_size = self._machines.shard_size(self._plan.size, settings)
        how = wanted.options, settings.language, document_filter, shard_size
        reading: dict[Future[Any], int] = {}
        for batch in _batches(sources, shard_size):
            own_stem = stem.with_name(f"{stem.name}-{len(reading):06}")
            reading[pool.submit(tasks.read_sources, batch, *how, own_stem)] = len(batch)
        _wait_for(reading, "Reading {:,} of {:,} files", progress)
        spools, report = [], Report()
        for future in reading:
            spooled, batch_report = future.result()
            spools += spooled
            report.update(batch_report)
        return spools, report

    def _analyze(self, pool: Executor, spools: list[tuple[Path, int]]) -> None:
        paths, weights = {}, {}
        for spool, weight in spools:
            future = pool.submit(tasks.analyze_shard, spool, self._plan.settings)
            paths[future], weights[future] = spool, weight
        progress = part_of(self._progress, 0.1, 0.75)
        _wait_for(weights, "Analysing the text", progress, lambda done: paths[done].unlink())

    def _result(self, future: Future[Any], stage: str, fraction: float) -> Any:
        _wait_for([future], stage, part_of(self._progress, fraction, fraction))
        return future.result()


def _wait_for(
    futures: list[Future[Any]] | dict[Future[Any], int],
    stage: str,
    progress: Progress,
    on_done: Callable[[Future[Any]], None] = lambda _: None,
) -> None:
    """Takes tasks, or their weights. It calls `progress` often, as that is how the user cancels."""
    weights = Counter(futures)
    pending, total, done = set(weights), weights.total(), 0
    while pending:
        progress(stage.format(done, total), done / total)
        finished, pending = wait(pending, _POLL, FIRST_COMPLETED)
        for future in finished:
            future.result()
            done += weights[future]
            on_done(future)


def _batches(sources: list[Source], size: int) -> Iterator[list[Source]]:
    """Groups small files, so that each task reads about `size` bytes."""
    batch: list[Source] = []
    weight = 0
    for source in sources:
        if batch and weight + source.size > size:
            yield batch
            batch, weight = [], 0
        batch.append(source)
        weight += source.size + FILE_COST
    if batch:
        yield batch
