"""How good and how quick a writer's suggestions are."""

import json
import statistics
from contextlib import suppress
from functools import partial
from pathlib import Path

from thesaurus_gui import GENERAL_ENGLISH, Thesaurus, ThesaurusError
from thesaurus_gui.engine.reference.mythes import read_mythes

from .bench import Bench, report, run_python, seconds
from .substitutes import Passage, ask, cross_validated, figures, read_passages

LIBREOFFICE = Path("/usr/share/mythes/th_en_US_v2.dat")  # Debian's mythes-en-us.


def _libreoffice(passages: list[Passage]) -> list[list[str]]:
    """Its words in its own order. It is told the lemma and the part of speech, and we are not."""
    thesaurus = read_mythes(LIBREOFFICE, "en")
    listings = (thesaurus.listing(passage.lemma, passage.pos) for passage in passages)
    return [[link.word.lower() for link in listing.links] for listing in listings]


def _commonest(thesaurus: Thesaurus, passages: list[Passage]) -> list[list[str]]:
    words = thesaurus.words(2_000)
    return [[w.word for w in words if w.pos == p.pos and w.word != p.lemma] for p in passages]


def _milliseconds(thesaurus: Thesaurus, passages: list[Passage]) -> list[float]:
    def suggest(text: str) -> None:
        with suppress(ThesaurusError):
            thesaurus.suggest(text)

    thesaurus.prepare_writing()
    return [1000 * seconds(partial(suggest, passage.text)) for passage in passages]


def writing(bench: Bench) -> None:
    """Replacements on SWORDS dev, cross-validated, beside LibreOffice's thesaurus."""
    general = Thesaurus.open(GENERAL_ENGLISH)
    passages = read_passages(bench.gold / "swords-dev.tsv")
    report("the ten commonest words", figures(passages, _commonest(general, passages)))
    references: list[str | Path] = ["wordnet", "none"]
    if LIBREOFFICE.exists():
        report("LibreOffice's thesaurus", figures(passages, _libreoffice(passages)))
        references.append(LIBREOFFICE)
    else:
        report("LibreOffice's thesaurus", "not installed (mythes-en-us)")
    for reference in references:
        found = cross_validated(ask(general, reference, passages))
        report(f"General English, {Path(reference).name}", found)
    found = cross_validated(ask(bench.thesaurus("novels"), "wordnet", passages))
    report("novels, wordnet", found)

    times = _milliseconds(general, passages)
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    report("a suggestion: median, 95th percentile", f"{median:.0f} ms, {slow:.0f} ms")
    search = json.loads(run_python("-m", "benchmarks.window", GENERAL_ENGLISH).output)
    report(
        "a search in the window: median, 95th percentile",
        "{query_median_ms:.0f} ms, {query_p95_ms:.0f} ms".format_map(search),
    )
