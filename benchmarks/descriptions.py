"""How often and how quickly a word is found from its description."""

import csv
import statistics
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from scripts.wordnet_table import open_reader, spelling, synsets_of
from thesaurus_gui import GENERAL_ENGLISH, Thesaurus, ThesaurusError, has_definitions, has_models
from thesaurus_gui.engine.language.language import english
from thesaurus_gui.engine.language.sounds import words_in

from .bench import Bench, report, seconds
from .substitutes import SWORDS, read_passages

RARE_WORDS = Path(__file__).with_name("rare-words.tsv")  # Model-written.
PLACES = (1, 10, 100)

Rows = list[dict[str, str]]


def read_descriptions(path: Path) -> Rows:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def shares_found(rows: Rows, find: Callable[[str], list[str]]) -> dict[str, list[float]]:
    """For each set, the share whose word is among the first 1, 10 and 100."""
    hits = defaultdict(list)
    for row in rows:
        meant, found = set(row["word"].split("|")), [*map(str.lower, find(row["description"]))]
        hits[row["set"]].append([not meant.isdisjoint(found[:place]) for place in PLACES])
    return {name: [*map(statistics.mean, zip(*each, strict=True))] for name, each in hits.items()}


def found_words(thesaurus: Thesaurus, model: bool, description: str) -> list[str]:
    return [each.word for each in thesaurus.words_for(description, PLACES[-1], model=model)]


def _by_shared_words() -> Callable[[str], list[str]]:
    """Ranks WordNet's definitions by the share of their words that the description has too."""

    def content(text: str) -> set[str]:
        return set(words_in(text.lower())) - english().stop_words

    synsets = synsets_of(open_reader())
    defined = [(content(each.definition()), [*map(spelling, each.lemmas())]) for each in synsets]

    def find(description: str) -> list[str]:
        own = content(description)
        near = [each for each in defined if not own.isdisjoint(each[0])]
        near.sort(key=lambda each: -len(own & each[0]) / len(own | each[0]))
        return list(dict.fromkeys(word for _, words in near for word in words if word not in own))

    return find


def _report(what: str, rows: Rows, find: Callable[[str], list[str]]) -> None:
    for name, shares in shares_found(rows, find).items():
        report(f"{what}: {name}", " / ".join(f"{share:.2f}" for share in shares))


def descriptions(bench: Bench) -> None:
    """Whether a described word is among the first 1 / 10 / 100, and the time beside `suggest`."""
    general = Thesaurus.open(GENERAL_ENGLISH)
    gold = read_descriptions(bench.gold / "descriptions-dev.tsv")
    rows = gold + read_descriptions(RARE_WORDS)
    if has_definitions():
        _report("words shared with a definition", rows, _by_shared_words())
    _report("without the models", rows, partial(found_words, general, False))
    if not has_models():
        report("the sentence models", "not installed (thesaurus models --download)")
        return
    _report("with the models", rows, partial(found_words, general, True))

    def suggest(text: str) -> None:
        with suppress(ThesaurusError):
            general.suggest(text)

    general.prepare_writing()
    passages = read_passages(bench.gold / f"{SWORDS}.tsv")
    times = [  # In turn, so that both meet the same load.
        (seconds(partial(general.words_for, row["description"])), seconds(partial(suggest, text)))
        for row, text in zip(gold, (each.text for each in passages), strict=False)
    ]
    finding, replacing = (1000 * statistics.median(each) for each in zip(*times, strict=True))
    report(
        "a description, a replacement: medians; ratio (at most 2)",
        f"{finding:.0f} ms, {replacing:.0f} ms; {finding / replacing:.2f}",
    )
