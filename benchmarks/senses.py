"""Found senses against those of TWSI, and how little they change when the corpus grows."""

import csv
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from thesaurus_gui import Thesaurus, UnknownWord

from .bench import Bench, report

SCORED, KEPT = 10, 3  # So many of a sense's neighbours are scored, and so many must not change.
STEADY_STEP = 3  # One noun in so many is tried again, since the models take seconds over each.

Senses = dict[str, list[list[str]]]  # For each noun, the words of each of its senses.


def read_gold(path: Path) -> Senses:
    gold = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            gold[row["word"]].append(row["substitutes"].lower().split("|"))
    return dict(gold)


def _known(thesaurus: Thesaurus, nouns: Iterable[str]) -> Iterator[str]:
    for noun in nouns:
        try:
            thesaurus.word(f"{noun}/n")
        except UnknownWord:
            continue
        yield noun


def found_senses(thesaurus: Thesaurus, nouns: Iterable[str], model: bool = True) -> Senses:
    found = {noun: thesaurus.senses(f"{noun}/n", model=model) for noun in _known(thesaurus, nouns)}
    return {noun: [[n.word for n in each.neighbors] for each in found[noun]] for noun in found}


def unsplit(thesaurus: Thesaurus, nouns: Iterable[str]) -> Senses:
    """The baseline: one sense, which holds the nearest neighbours."""
    return {
        noun: [[each.word for each in thesaurus.neighbors(f"{noun}/n")]]
        for noun in _known(thesaurus, nouns)
    }


def figures(found: Senses, gold: Senses) -> tuple[float, float, float]:
    """F, precision and recall. A found sense hits the gold sense that shares most of its words."""
    hits = set()
    for noun, senses in found.items():
        for words in senses:
            shared = [len({*words[:SCORED]} & {*each}) for each in gold[noun]]
            if any(shared):
                hits.add((noun, shared.index(max(shared))))
    given, wanted = (sum(map(len, each.values())) for each in (found, gold))
    return 2 * len(hits) / (given + wanted), len(hits) / given, len(hits) / wanted


def steady_share(before: Senses, after: Senses) -> float:
    """The share of words that keep their number of senses, and the first neighbours of each."""

    def heads(senses: list[list[str]]) -> list[list[str]]:
        return sorted(sorted(words[:KEPT]) for words in senses)

    return sum(heads(before[noun]) == heads(after[noun]) for noun in before) / len(before)


def _grown(bench: Bench) -> Thesaurus:
    """Wikipedia part 1, with the first of the hundred files of part 2."""
    added = min(bench.corpus("wikipedia-2").iterdir())
    bench.first_answer("grown", bench.corpus("wikipedia-1"), added)
    return bench.thesaurus("grown")


def senses(bench: Bench) -> None:
    """Senses against TWSI, and their steadiness under 1% more text, beside not splitting."""
    gold = read_gold(bench.gold / "twsi-senses.tsv")
    thesaurus, grown = bench.thesaurus("wikipedia-1"), _grown(bench)
    methods = {
        "one sense": unsplit,
        "without the models": partial(found_senses, model=False),
        "with the models": found_senses,
    }
    some = [*gold][::STEADY_STEP]
    for name, method in methods.items():
        start = time.perf_counter()
        found = method(thesaurus, gold)
        report(f"{name}: time a word", f"{(time.perf_counter() - start) / len(found):.3f} s")
        scores = "{:.3f} {:.3f} {:.3f}".format(*figures(found, gold))
        report(f"{name}: F, precision, recall", scores)
        report(f"{name}: steady words", f"{steady_share(method(grown, some), found):.3f}")
