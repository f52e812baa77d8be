"""How well a learner's wrong verb or adjective is put right, and how quick a word card is."""

import csv
import statistics
from functools import partial
from pathlib import Path

from thesaurus_gui import GENERAL_ENGLISH, Replacement, Thesaurus, ThesaurusError, has_models

from .bench import Bench, report, seconds

# Model-written and model-labelled. The weights were chosen on "dev" alone.
COLLOCATIONS = Path(__file__).with_name("collocations.tsv")
TIMED = ("strong", "walk", "house", "quickly", "decision", "sorry", "buy", "idea", "begin", "tall")


def _lemmas(offers: tuple[Replacement, ...]) -> list[str]:
    return [each.word.word for each in offers]


def found_shares(thesaurus: Thesaurus, part: str, model: bool) -> dict[str, list[float]]:
    """For each list, the share of sentences with a good word among its first 1, 3 and 8."""
    with COLLOCATIONS.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["part"] == part]
    hits: dict[str, list[list[bool]]] = {}
    for row in rows:
        lists = dict.fromkeys(("partners", "replacements", "the noun's commonest"), ())
        try:
            found = thesaurus.suggest(row["sentence"], model=model)
        except ThesaurusError:
            pass  # It counts as a miss.
        else:
            lists |= {"partners": _lemmas(found.partners)}
            lists |= {"replacements": _lemmas(found.replacements)}
            if found.partner:
                card = thesaurus.card(f"{found.partner}/n")
                words = card.verbs if found.word.pos == "v" else card.adjectives
                lists["the noun's commonest"] = [w for w in words if w != found.word.word]
        good = set(row["good"].split("|"))
        for name, words in lists.items():
            hits.setdefault(name, []).append([not good.isdisjoint(words[:k]) for k in (1, 3, 8)])
    return {name: [*map(statistics.mean, zip(*each, strict=True))] for name, each in hits.items()}


def cards(_: Bench) -> None:
    """A learner's collocations, and the time of a word card"""
    general = Thesaurus.open(GENERAL_ENGLISH)
    for model in (False, True)[: 1 + has_models()]:
        for name, shares in found_shares(general, "test", model).items():
            figures = " / ".join(f"{each:.2f}" for each in shares)
            report(f"{name}{', with the models' * model}: good in 1 / 3 / 8", figures)
    lists, times = [], []
    for word in TIMED:
        lists.append(seconds(partial(general.choices, word)))
        offered = [each.word for each in general.choices(word)[0].choices[:5]]
        times += [seconds(partial(general.card, each, word)) for each in offered]
    card, whole = statistics.median(times), statistics.median(lists)
    report("a card, and its share of the word's list", f"{1000 * card:.0f} ms, {card / whole:.2f}")
