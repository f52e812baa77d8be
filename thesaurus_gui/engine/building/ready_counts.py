"""A thesaurus from a ready table of counts. It has words and contexts, but no text."""

from array import array
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from ..base.arrays import Strings, starts_of
from ..base.errors import ThesaurusError
from ..base.spans import Spans
from ..contexts.keys import context_key
from ..contexts.scanners import GivenCounts
from ..language.spelling import fold
from ..reading import Report, Source, read_counts
from ..settings.building import Settings
from ..settings.reading import ReadOptions
from ..store.corpus import MOST_RELATIONS, Corpus, StoredCorpus
from ..store.lexicon import FUNCTION, Lexicon
from ..store.places import Places
from ..words.indexing import sort_units


def load_counts(
    sources: list[Source], options: ReadOptions, settings: Settings, generation: Path
) -> tuple[dict[str, Any], Report]:
    """Writes the tables of counts as a generation.

    Returns the figures for the manifest, which are empty if there were no counts, and the report.
    """
    report = Report()
    units: dict[str, int] = defaultdict(count().__next__)
    relations: dict[str, int] = defaultdict(count().__next__)
    cells, amounts = array("q"), array("d")
    for word, relation, context, amount in read_counts(sources, options, report):
        if amount > 0:
            cells.extend(
                (units[fold(word)], relations[" ".join(relation.split())], units[fold(context)])
            )
            amounts.append(amount)
    if not cells:
        return {}, report
    if len(relations) > MOST_RELATIONS:
        raise ThesaurusError(f"The table has more than {MOST_RELATIONS:,} relations.")
    words, relation_of, contexts = np.array(cells).reshape(-1, 3).T
    totals = np.ceil(np.bincount(words, amounts, len(units))).astype(np.int64)

    # The minimum count only decides which words are headwords. Rare contexts are all kept.
    min_count = settings.min_count or 1
    names = [
        f"{unit}/{'x' if total else FUNCTION}" for unit, total in zip(units, totals, strict=True)
    ]
    order, pos, headwords, _ = sort_units(Spans.of(names), totals, min_count)
    new_units = np.argsort(order)
    words, contexts = new_units[words], new_units[contexts]
    by_word = np.argsort(words, kind="stable")
    GivenCounts(
        starts_of(np.bincount(words, minlength=len(units))),
        context_key(relation_of, contexts)[by_word],
        np.array(amounts)[by_word],
    ).save(generation / "counts")
    StoredCorpus.of(Corpus.without_text(list(relations))).save(generation / "corpus")
    Places.write_without_text(generation / "lexicon", len(units))
    Lexicon(
        names=Strings.of(names[unit] for unit in order),
        counts=totals[order],
        pos=pos,
        frequent=len(units),
        spellings=Strings.of(names[unit][:-2] for unit in order[:headwords]),
        is_name=np.zeros(headwords, bool),
        forms=Strings.of(()),
        form_units=np.zeros(0, np.int32),
        form_counts=np.zeros(0, np.int64),
    ).save(generation / "lexicon")
    figures = {"documents": 0, "sentences": 0, "tokens": int(totals.sum()), "words": headwords}
    return figures | {"min_count": min_count, "warnings": _unused_settings(settings)}, report


def _unused_settings(settings: Settings) -> list[str]:
    for_text = ("grammar", "phrases", "terms", "stopwords", "corrections", "drop_duplicates")
    given = ", ".join(name.replace("_", " ") for name in for_text if getattr(settings, name))
    return [f"A table of counts has no text, so these had no effect: {given}."] if given else []
