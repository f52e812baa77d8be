"""General English: how good its own neighbours are, and how soon it answers."""

import numpy as np

from thesaurus_gui import GENERAL_ENGLISH, Thesaurus
from thesaurus_gui.engine.evaluation.gold import Ratings, RelatedLists, read_gold
from thesaurus_gui.engine.evaluation.scores import spearman

from .bench import Bench, report, run_python
from .word2vec import GOLD

COMMANDS = {
    "similar": ("similar", GENERAL_ENGLISH, "happy"),
    "suggest": ("suggest", GENERAL_ENGLISH, "It was a [cold] night."),
}


def commonest_words(thesaurus: Thesaurus, gold: RelatedLists) -> float:
    """P@10 if every word is given the ten most frequent of its part of speech."""
    words = thesaurus.words()
    commonest = {pos: [w.word for w in words if w.pos == pos][:10] for pos in "nvar"}
    found = ((thesaurus.readings(query), listed) for query, listed in gold.queries)
    hits = sum(len(listed.intersection(commonest[w[0].pos])) for w, listed in found if w)
    return hits / (10 * len(gold.queries))


def like_frequencies(thesaurus: Thesaurus, gold: Ratings) -> float | None:
    """Spearman's rho if two words count as similar when they are about as frequent."""
    pairs = ((thesaurus.readings(a), thesaurus.readings(b), rating) for a, b, rating in gold.pairs)
    rows = [(-abs(np.log(a[0].count / b[0].count)), rating) for a, b, rating in pairs if a and b]
    return spearman(*map(list, zip(*rows, strict=True)))


def general(bench: Bench) -> None:
    """General English: the wait for an answer, and P@10, SimLex and MEN beside a baseline."""
    for name, command in COMMANDS.items():
        folders = {"THESAURUS_CACHE": str(bench.scratch / f"cache-{name}")}
        for start in ("with an empty cache", "a second time"):
            run = run_python("-m", "thesaurus_gui.cli", *command, **folders)
            report(f"thesaurus {name}, {start}", run)
    report(
        "thesaurus measures, which opens nothing", run_python("-m", "thesaurus_gui.cli", "measures")
    )
    thesaurus, files = Thesaurus.open(GENERAL_ENGLISH), [bench.gold / name for name in GOLD]
    lists, *ratings = (row.figures for row in thesaurus.evaluate(files))
    figures = lists["p_at_10"], *(each["rho"] for each in ratings)
    report("General English, recommended", "{:.3f} {:.3f} {:.3f}".format(*figures))
    gold_lists, *gold_ratings = map(read_gold, files)
    baseline = [like_frequencies(thesaurus, each) for each in gold_ratings]
    figures = commonest_words(thesaurus, gold_lists), *baseline
    report("by frequency alone", "{:.3f} {:.3f} {:.3f}".format(*figures))
