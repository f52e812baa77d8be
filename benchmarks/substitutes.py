"""Gold sets of substitutes for a word of a passage, and the figures that score a list."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

GIVEN = 10
SWORDS, LS07, COINCO = "swords-dev", "ls07-dev", "coinco-train"
# Our own sentences. Most have a word in a rarer sense, and some a word that nothing can replace.
MODEL_LABELLED = Path(__file__).with_name("model-labelled.tsv")


class Passage(NamedTuple):
    text: str
    lemma: str
    pos: str
    acceptable: frozenset[str]  # Only SWORDS tells these two apart.
    conceivable: frozenset[str]
    gold_set: str = SWORDS
    bad: frozenset[str] = frozenset()


class Answer(NamedTuple):
    lemmas: Sequence[str]
    strong: int = GIVEN  # How many of them are.

    def begins_with(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.lemmas[:1])


class Figures(NamedTuple):
    acceptable: float  # F10, in percent.
    conceivable: float
    first: float  # How often the first word is conceivable.

    def __str__(self) -> str:
        return f"F10 {self.acceptable:.1f} / {self.conceivable:.1f}, first {self.first:.3f}"


def read_passages(path: Path) -> list[Passage]:
    def passage(row: dict[str, str]) -> Passage:
        acceptable, conceivable, bad = (
            frozenset(filter(None, row.get(column, row.get(other, "")).split("|")))
            for column, other in (("acceptable", "good"), ("conceivable", "good"), ("bad", ""))
        )
        lemma, pos = row.get("lemma", ""), row.get("pos", "")
        return Passage(row["text"], lemma, pos, acceptable, conceivable, path.stem, bad)

    with path.open(encoding="utf-8", newline="") as file:
        return [*map(passage, csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))]


def training_passages(gold: Path) -> list[Passage]:
    swords, ls07, coinco = (read_passages(gold / f"{name}.tsv") for name in (SWORDS, LS07, COINCO))
    # CoInCo mostly has a word's commonest sense, so all of it would teach too much trust in that.
    return swords + ls07 + coinco[::3] + read_passages(MODEL_LABELLED)


def figures(passages: Sequence[Passage], answers: Iterable[Answer]) -> Figures:
    """F10 is of each passage's first ten strong lemmas. A passage with no answer counts."""
    answers = list(answers)
    given = [list(dict.fromkeys(each.lemmas))[: each.strong] for each in answers]

    def f10(golds: list[frozenset[str]]) -> float:
        hits = sum(len(gold.intersection(words)) for gold, words in zip(golds, given, strict=True))
        return 200 * hits / (sum(map(len, given)) + sum(min(GIVEN, len(gold)) for gold in golds))

    acceptable, conceivable = [p.acceptable for p in passages], [p.conceivable for p in passages]
    firsts = [each.begins_with(gold) for gold, each in zip(conceivable, answers, strict=True)]
    return Figures(f10(acceptable), f10(conceivable), sum(firsts) / len(firsts))
