"""How good and how quick a writer's suggestions are."""

import json
import statistics
from contextlib import suppress
from functools import partial
from pathlib import Path

from thesaurus_gui import GENERAL_ENGLISH, Thesaurus, ThesaurusError, has_models
from thesaurus_gui.engine.reference.mythes import read_mythes

from .bench import Bench, report, run_python, seconds
from .ranking import ask, cross_validated
from .substitutes import (
    COINCO,
    LS07,
    SWORDS,
    Answer,
    Passage,
    figures,
    read_passages,
    training_passages,
)

LIBREOFFICE = Path("/usr/share/mythes/th_en_US_v2.dat")  # Debian's mythes-en-us.


def _libreoffice(passages: list[Passage]) -> list[Answer]:
    """Its words in its own order. It is told the lemma and the part of speech, and we are not."""
    thesaurus = read_mythes(LIBREOFFICE, "en")
    listings = (thesaurus.listing(passage.lemma, passage.pos) for passage in passages)
    return [Answer([link.word.lower() for link in listing.links]) for listing in listings]


def _commonest(thesaurus: Thesaurus, passages: list[Passage]) -> list[Answer]:
    words = thesaurus.words(2_000)
    return [
        Answer([w.word for w in words if w.pos == p.pos and w.word != p.lemma]) for p in passages
    ]


def _report(what: str, passages: list[Passage], answers: list[Answer]) -> None:
    pairs = list(zip(passages, answers, strict=True))
    swords, ls07 = (
        figures(*zip(*(each for each in pairs if each[0].gold_set == name), strict=True))
        for name in (SWORDS, LS07)
    )
    declined = statistics.mean(not (each.lemmas and each.strong) for each in answers)
    report(what, f"{swords}; LS07 {ls07.first:.3f}; no good match {declined:.2f}")


def _report_ours(
    what: str, thesaurus: Thesaurus, reference: str | Path, passages: list[Passage], model: bool
) -> None:
    with_models = ask(thesaurus, reference, passages, True) if model and has_models() else []
    plain, read = cross_validated(ask(thesaurus, reference, passages), with_models)
    _report(what, passages, plain)
    if read:
        _report(f"{what}, with the models", passages, read)


def _everyday(thesaurus: Thesaurus, passages: list[Passage], model: bool) -> str:
    """With the shipped weights, which have not seen these sentences."""
    good = bad = 0
    for passage in passages:
        with suppress(ThesaurusError):
            for first in thesaurus.suggest(passage.text, k=1, model=model).replacements:
                good += first.word.word in passage.conceivable
                bad += first.word.word in passage.bad
    return f"the first is good for {good} and bad for {bad}, of {len(passages)}"


def _milliseconds(thesaurus: Thesaurus, passages: list[Passage]) -> list[float]:
    def suggest(text: str) -> None:
        with suppress(ThesaurusError):
            thesaurus.suggest(text)

    thesaurus.prepare_writing()
    return [1000 * seconds(partial(suggest, passage.text)) for passage in passages]


def writing(bench: Bench) -> None:
    """Replacements on SWORDS and LS07, cross-validated, beside LibreOffice's thesaurus."""
    general, passages = Thesaurus.open(GENERAL_ENGLISH), training_passages(bench.gold)
    fewer = [each for each in passages if each.gold_set != COINCO]
    _report("the ten commonest words", fewer, _commonest(general, fewer))
    if LIBREOFFICE.exists():
        _report("LibreOffice's thesaurus", fewer, _libreoffice(fewer))
        _report_ours("General English, that file", general, LIBREOFFICE, fewer, False)
    else:
        report("LibreOffice's thesaurus", "not installed (mythes-en-us)")
    if not has_models():
        report("the sentence models", "not installed (thesaurus models --download)")
    _report_ours("General English alone", general, "none", fewer, False)
    _report_ours("General English, wordnet", general, "wordnet", passages, True)
    _report_ours("novels, wordnet", bench.thesaurus("novels"), "wordnet", fewer, True)
    everyday = read_passages(bench.gold / "everyday-sentences.tsv")
    report("everyday sentences", _everyday(general, everyday, False))
    if has_models():
        report("everyday sentences, with the models", _everyday(general, everyday, True))

    times = _milliseconds(general, [each for each in passages if each.gold_set == SWORDS])
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    report("a suggestion: median, 95th percentile", f"{median:.0f} ms, {slow:.0f} ms")
    search = json.loads(run_python("-m", "benchmarks.window", GENERAL_ENGLISH).output)
    report(
        "a search in the window: median, 95th percentile",
        "{query_median_ms:.0f} ms, {query_p95_ms:.0f} ms".format_map(search),
    )
