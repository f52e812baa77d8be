"""How the cost of changing and checking entries grows with their number."""

import random
import shutil
from statistics import median
from unittest.mock import patch

from thesaurus_gui import ChosenExample, Entry, Judgement, SenseDetails, Thesaurus, Word
from thesaurus_gui.engine.judgements.storage.backups import Backups

from .bench import Bench, report, seconds

SIZES = (200, 2_000, 20_000)
CHANGES = 60
VERDICTS = ("synonym",) * 6 + ("related", "antonym", "broader", "narrower", "rejected")


def made_up_entries(count: int, known: list[Word]) -> list[Entry]:
    """Each has two senses, ten words and an example. Headwords past the corpus's are invented."""
    draw = random.Random(0)
    heads = [(word.word, word.pos, word.display) for word in known[:count]]
    heads += ((f"word{n}", "n", f"word{n}") for n in range(count - len(heads)))
    return [
        Entry(
            *head,
            judgements=tuple(
                Judgement(*other, draw.choice(VERDICTS), draw.choice(("one", "two")))
                for other in draw.sample(heads, 10)
                if other != head
            ),
            examples=(ChosenExample(f"A sentence that shows {head[2]} in use.", "text", "one"),),
            sense_details=(SenseDetails("one", "what it mostly means"),),
        )
        for head in heads
    ]


def _measure(source: Thesaurus, bench: Bench, size: int) -> dict[str, float]:
    folder = bench.folder(f"entries-{size}")
    shutil.copytree(source.path, folder, ignore=shutil.ignore_patterns("cache", "judgements*"))
    judgements, words = Thesaurus.open(folder).judgements, source.words()
    judgements.apply(judgements.preview(made_up_entries(size, words)))
    draw = random.Random(1)

    def change() -> None:
        """As the window makes it: the change, and then the entry and the undo label again."""
        head, other = draw.sample(words[: SIZES[0]], 2)
        judgements.judge(head, other, draw.choice(VERDICTS))
        judgements.entry(head)
        judgements.undo_label()

    times = [seconds(change) for _ in range(CHANGES)]
    # A small file is backed up at every change, so backups would hide how the cost grows.
    with patch.object(Backups, "make_if_due"):
        bare = median(seconds(change) for _ in range(CHANGES))
        undo = median(seconds(judgements.undo) for _ in range(CHANGES))
    return {
        "a change, mean": sum(times) / CHANGES,
        "a change without backups, median": bare,
        "an undo without backups, median": undo,
        "a backup": seconds(Backups(judgements.path).make),
        "the checks": seconds(Thesaurus.open(folder).check),
        "the worklist": seconds(judgements.worklist),
        "a search of all entries": seconds(lambda: judgements.search("liberty")),
    }


def entries(bench: Bench, sizes: tuple[int, ...] = SIZES) -> None:
    """Changing and checking 200, 2,000 and 20,000 entries."""
    source = bench.thesaurus("novels")
    figures = [_measure(source, bench, size) for size in sizes]
    for what in figures[0]:
        times = ", ".join(f"{1_000 * each[what]:,.1f}" for each in figures)
        growth = figures[-1][what] / figures[0][what]
        report(what, f"{times} ms: {growth:.1f} times for {sizes[-1] // sizes[0]} times as many")
