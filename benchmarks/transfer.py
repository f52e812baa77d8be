"""Exports and imports of few entries and of many."""

import random
import shutil
from functools import partial

from thesaurus_gui import ChosenExample, Entry, Judgement, SenseDetails, Thesaurus

from .bench import Bench, report, seconds

SIZES = 1_000, 10_000
FILES = {"html": "a.html", "docx": "a.docx", "tei": "a.xml", "xlsx": "a.xlsx", "mythes": "a.oxt"}
READ_BACK = "tei", "xlsx", "mythes"


def _entries(size: int) -> list[Entry]:
    """Each has two defined senses with five words and an example. Every word has an entry too."""
    draw = random.Random(0)
    names = ["".join(draw.choices("abcdefghijklmnopqrstuvwxyz", k=9)) for _ in range(size)]
    senses = "first", "second"
    examples = tuple(ChosenExample("A sentence that shows its use.", "A book", s) for s in senses)
    details = tuple(SenseDetails(sense, "what the word means") for sense in senses)

    def entry(name: str) -> Entry:
        pairs = ((s, other) for s in senses for other in draw.sample(names, 5) if other != name)
        words = tuple(Judgement(other, "n", other, "synonym", s) for s, other in pairs)
        return Entry(name, "n", name, "", senses, words, examples, details)

    return [*map(entry, names)]


def _time_per_entry(bench: Bench, blank: Thesaurus, size: int) -> dict[str, float]:
    def copy(name: str) -> Thesaurus:
        return Thesaurus.open(shutil.copytree(blank.path, bench.folder(f"transfer-{size}-{name}")))

    full, times = copy("full"), {}
    full.judgements.apply(full.judgements.preview(_entries(size)))
    for format, name in FILES.items():
        path = bench.scratch / name
        times[f"export {format}"] = seconds(partial(full.export, path, format, accepted_only=True))
        if format in READ_BACK:
            times[f"import {format}"] = seconds(partial(copy(format).import_entries, path))
    return {job: taken / size for job, taken in times.items()}


def transfer(bench: Bench) -> None:
    """Exporting and importing entries. A ratio of 1 is linear growth."""
    (text := bench.scratch / "transfer.txt").write_text("They sold the oil. They sold the gas.")
    blank = Thesaurus.build(text, bench.folder("transfer"), min_count=1)
    _time_per_entry(bench, blank, 20)  # Libraries are loaded before anything is timed.
    few, many = (_time_per_entry(bench, blank, size) for size in SIZES)
    for job, each in many.items():
        figure = f"{each * SIZES[1]:.1f} s; per entry, {each / few[job]:.2f} times {SIZES[0]:,}'s"
        report(f"{job}, {SIZES[1]:,} entries", figure)
