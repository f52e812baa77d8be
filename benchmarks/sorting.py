"""Sorting lines into senses, from tags and without, beside doing nothing."""

import csv
import json
import random
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from sklearn.metrics import adjusted_rand_score

from thesaurus_gui import Thesaurus

from .bench import Bench, report, run_python

TAGS, SEEDS = 5, 5  # tags a sense

Gold = dict[str, dict[str, str]]  # For each word, the sense of each line's id.


def gold_thesaurus(path: Path, folder: Path) -> tuple[Thesaurus, Gold]:
    """It has a document for each row. Rows that get another part of speech are left out."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = [*csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    shutil.rmtree(texts := folder / "sense-lines", ignore_errors=True)
    texts.mkdir()
    marked = {}
    for number, row in enumerate(rows):
        before, node, after = re.split(r"\[([^][]+)\]", row["text"], maxsplit=1)
        (texts / f"{number}.txt").write_text(before + node + after, encoding="utf-8")
        marked[f"{number}.txt"] = row, "".join(before.split()), "".join(after.split())
    thesaurus = Thesaurus.build(texts, texts.with_suffix(".thesaurus"))
    gold: Gold = defaultdict(dict)
    for word in dict.fromkeys(f"{row['word']}/{row['pos']}" for row in rows):
        for line in thesaurus.lines(word):
            row, before, after = marked[line.document]
            left, right = "".join(line.left.split()), "".join(line.right.split())
            if word.startswith(row["word"]) and before.endswith(left) and after.startswith(right):
                gold[word][line.id] = row["sense"]
    return thesaurus, dict(gold)


def tagged_figures(thesaurus: Thesaurus, gold: Gold, model: bool) -> Iterator[list[float]]:
    """For each word and seed: right guesses, those in the surer half, confidence, the baseline."""
    for word, senses in gold.items():
        for seed in range(SEEDS):
            choose = random.Random(seed).sample
            for sense in dict.fromkeys(senses.values()):
                own = [line for line in senses if senses[line] == sense]
                thesaurus.judgements.tag(word, choose(own, min(TAGS, len(own))), sense)
            guesses = thesaurus.sort_lines(word, model=model).doubtful()
            guesses = [each for each in guesses if each.id in senses]
            right = [senses[each.id] == each.sense for each in guesses]
            commonest = max(Counter(senses[each.id] for each in guesses).values()) / len(right)
            confidence = mean(each.confidence for each in guesses)
            yield [mean(right), mean(right[len(right) // 2 :]), confidence, commonest]
            thesaurus.judgements.clear(word)


def rand_indexes(thesaurus: Thesaurus, gold: Gold, model: bool) -> Iterator[float]:
    for word, senses in gold.items():
        found = {each.id: each.sense for each in thesaurus.sort_lines(word, model=model).lines}
        yield adjusted_rand_score([*senses.values()], [*map(found.get, senses)])


def quality_of_sorting(path: Path, folder: Path) -> None:
    thesaurus, gold = gold_thesaurus(path, folder)
    for name, model in ("with the models", True), ("without", False):
        figures = map(mean, zip(*tagged_figures(thesaurus, gold, model), strict=True))
        wording = "{:.3f}; surer half {:.3f}; mean confidence {:.3f}; commonest sense {:.3f}"
        report(f"{name}: right, from {TAGS} tags a sense", wording.format(*figures))
        index = mean(rand_indexes(thesaurus, gold, model))
        report(f"{name}: adjusted Rand index of found senses", f"{index:.3f}; one sense 0")


def sorting(bench: Bench) -> None:
    """Sorting lines into senses: how rightly, and how quickly beside a search."""
    quality_of_sorting(bench.gold / "sense-lines-dev.tsv", bench.scratch)
    path = bench.thesaurus("wikipedia-1").path
    for name, figure in json.loads(run_python("-m", "benchmarks.resorting", path).output).items():
        report(name, figure)
