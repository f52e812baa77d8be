"""The concordancer on an open thesaurus, beside ripgrep on the raw text."""

import resource
import shutil
import subprocess
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import numpy as np

from thesaurus_gui import Thesaurus

from .bench import Bench, report, seconds

REPEATS = 9
PHRASES = ("heavy rain", "United States", "one of the", "of the")
PATTERNS = (
    '[lemma="cut"] []{0,2} [word="tax.*"]',
    '[word="un.*able"] []{0,3} [pos="n"]',
    '"the" []{0,2} [word=".*tion"]',
    '[pos="a"] []? [word=".*ing"]',
    '"very" []{0,2} [word="[a-z]+(ous|ive)"]',
)


def _medians(work: Callable[[], object]) -> np.ndarray:
    """The time on the clock and on the processors, in milliseconds."""

    def processor_time() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    def once() -> tuple[float, float]:
        before = processor_time()
        return seconds(work), processor_time() - before

    work()
    return 1e3 * np.median([once() for _ in range(REPEATS)], axis=0)


def beside_ripgrep(thesaurus: Thesaurus, texts: list[Path]) -> None:
    """A pattern is set against the fastest of ripgrep's literal searches."""

    def ripgrep(phrase: str) -> np.ndarray:
        command = ["rg", "--no-config", "--no-ignore", "--count-matches", "-F", phrase, *texts]
        return _medians(lambda: subprocess.run(command, stdout=subprocess.PIPE, check=True))

    def compare(query: str, peer: np.ndarray) -> None:
        ours, count = _medians(lambda: len(thesaurus.find(query))), len(thesaurus.find(query))
        clock, processor = ours / peer
        report(
            f"{query} ({count:,})",
            f"{ours[0]:.0f} ms; ripgrep {peer[0]:.0f} ms: {clock:.2f} of its time, "
            f"{processor:.2f} of its processor time",
        )

    report("the first search, with its index", f"{seconds(lambda: thesaurus.find('rain')):.1f} s")
    peers = [*map(ripgrep, PHRASES)]
    for phrase, peer in zip(PHRASES, peers, strict=True):
        compare(phrase, peer)
    for pattern in PATTERNS:
        compare(pattern, np.min(peers, axis=0))

    tracemalloc.start()
    lines = thesaurus.find("[]")
    kept, peak = (size / len(lines) for size in tracemalloc.get_traced_memory())
    tracemalloc.stop()
    report(f"memory for each of {len(lines):,} lines", f"{kept:.1f} bytes; at most {peak:.1f}")
    million = thesaurus.find('"the"').sample(10**6)
    report(
        f"sorting {len(million):,} lines", f"{seconds(lambda: million.sorted_by('right')):.1f} s"
    )


def concordancer(bench: Bench) -> None:
    """Searches of all three parts of Wikipedia, beside ripgrep."""
    if not shutil.which("rg"):
        raise SystemExit("This section needs ripgrep's rg on the PATH.")
    texts = [bench.corpus(f"wikipedia-{part}") for part in (1, 2, 3)]
    beside_ripgrep(Thesaurus.build(texts, bench.folder("searched"), min_count=10), texts)
