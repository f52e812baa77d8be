"""What damaged files and killed programs do to a thesaurus. The trials are seeded."""

import multiprocessing
import os
import random
import shutil
import signal
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from thesaurus_gui import Thesaurus, ThesaurusError, upgrade, verify

from .bench import Bench, report, seconds

TRIALS = 200
FORMAT_1 = Path(__file__).parents[1] / "tests" / "fixtures" / "format-1-edited.thesaurus"
Job = Callable[[Path], object]


def _articles(bench: Bench) -> list[Path]:
    return sorted(path for path in bench.corpus("reuters").rglob("*") if path.is_file())


def _answers(thesaurus: Thesaurus) -> list[object]:
    found: list[object] = [thesaurus.info().tokens, thesaurus.word_list()]
    for word in thesaurus.words()[:60:20]:
        lines = thesaurus.find(f'[lemma="{word.word}"] []')
        found += [thesaurus.neighbors(word), thesaurus.sketch(word), [*lines[:50]], len(lines)]
        found.append([*thesaurus.examples(word)[:20]])
    return found


def _copy(bench: Bench, original: Path) -> Path:
    shutil.rmtree(bench.folder("trial"), ignore_errors=True)
    return shutil.copytree(original, bench.folder("trial"))


def _print(outcomes: Counter[str]) -> None:
    for outcome, count in outcomes.items():
        report(outcome, f"{count} of {TRIALS}")


def damage(bench: Bench) -> None:
    """Overwrites 64 to 4,096 bytes of one array, and asks the same questions again."""
    sound = Thesaurus.build(_articles(bench)[:300], bench.folder("sound"))
    expected, rng = _answers(sound), random.Random(0)
    kinds = ("the same answers", "a message", "a wrong answer", "verify names the file")
    outcomes = Counter(dict.fromkeys(kinds, 0))
    for trial in range(TRIALS):
        copy = _copy(bench, sound.path)
        opened = Thesaurus.open(copy) if trial % 2 else None
        path = rng.choice(sorted(copy.rglob("*.blocks"), key=lambda path: path.parts[::-1]))
        size = min(rng.randint(64, 4096), path.stat().st_size)
        with path.open("r+b") as file:
            file.seek(rng.randint(0, path.stat().st_size - size))
            file.write(rng.randbytes(size))
        named = [copy / each.file for each in verify(copy).damaged]
        outcomes["verify names the file"] += named == [path]
        try:
            is_same = _answers(opened or Thesaurus.open(copy)) == expected
            outcomes["the same answers" if is_same else "a wrong answer"] += 1
        except ThesaurusError:
            outcomes["a message"] += 1
    _print(outcomes)


def _state(folder: Path) -> object:
    thesaurus = Thesaurus.open(folder)
    [word] = thesaurus.words(1)
    shown = thesaurus.words(), [*thesaurus.examples(word)], thesaurus.info().format_version
    return shown, thesaurus.judgements.entries(), thesaurus.judgements.undo_label()


def _kill(job: Job, folder: Path, delay: float) -> bool:
    """Whether it was still running. A fork starts at once, so the delay is all the job's own."""
    process = multiprocessing.get_context("fork").Process(target=job, args=[folder])
    process.start()
    time.sleep(delay)
    os.kill(process.pid, signal.SIGKILL)
    process.join()
    return process.exitcode == -signal.SIGKILL


def kills(bench: Bench) -> None:
    """Kills builds, additions and upgrades at random moments, and looks at what is left."""
    articles, rng = _articles(bench), random.Random(0)
    judged = Thesaurus.build(articles[:30], bench.folder("judged"))
    judged.judgements.judge(*judged.words(2), "synonym")
    jobs: list[tuple[Path, Job]] = [
        (judged.path, lambda folder: Thesaurus.build(articles[:60], folder, jobs=1)),
        (judged.path, lambda folder: Thesaurus.build(articles[30:60], folder, add=True, jobs=1)),
        (FORMAT_1, upgrade),
    ]
    kinds = ("as it was before", "as it is afterwards", "something lost", "the next try succeeds")
    outcomes = Counter(dict.fromkeys(kinds, 0))
    for (original, job), trials in zip(jobs, (TRIALS // 4, TRIALS // 4, TRIALS // 2), strict=True):
        job(_copy(bench, original))  # The first run also loads the kernels.
        after, before = _state(bench.folder("trial")), _state(_copy(bench, original))
        duration = seconds(lambda: job(_copy(bench, original)))  # noqa: B023
        for _ in range(trials):
            while not _kill(job, copy := _copy(bench, original), rng.uniform(0, 1.5 * duration)):
                pass
            try:
                left = None if verify(copy).damaged else _state(copy)
            except ThesaurusError:
                left = None
            outcomes[kinds[[before, after, left].index(left)]] += 1
            if left == before:
                job(copy)
            outcomes["the next try succeeds"] += _state(copy) == after
    _print(outcomes)
