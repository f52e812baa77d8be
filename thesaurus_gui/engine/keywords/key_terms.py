"""Key terms: the terms of two or three words that one corpus uses more than another."""

from collections import Counter

import numpy as np

from ..concordance.query import quoted
from ..model.model import Model
from ..store.lexicon import POS_CODES
from .filters import KeywordFilter
from .keywords import Keyword, check_comparable, ranked
from .runs import Runs, counts_in_table, lemmas_in, numbered_lemmas
from .terms import terms_of

_SPELLINGS_READ = 30


def key_terms(focus: Model, reference: Model, k: int, wanted: KeywordFilter) -> list[Keyword]:
    focus.require_text()
    if reference.manifest.is_table:
        reference.require_text()
    check_comparable(focus, reference)
    by_tags, numbers, terms = focus.lexicon.is_tagged, numbered_lemmas(focus), terms_of(focus)
    if reference.has_text:
        runs = Runs(reference, numbers, by_tags and reference.lexicon.is_tagged)
        others = runs.counts(terms.keys)
    else:
        others = counts_in_table(reference, numbers, terms.keys)
    lemmas, pos = [*numbers], "n" if by_tags else "x"
    is_wanted = wanted.passes(focus, np.array(POS_CODES.index(pos)), terms.documents, terms.is_name)
    found = []
    for at, score, ratio in ranked(terms.counts * is_wanted, others, focus, reference, k):
        words = lemmas_in(int(terms.keys[at]), lemmas)
        ends = terms.shown[terms.shown_starts[at] : terms.shown_starts[at + 1]]
        found.append(
            Keyword(
                " ".join(words),
                pos,
                int(terms.counts[at]),
                int(others[at]),
                score,
                _usual_spelling(focus, ends, len(words)),
                ratio,
                _query(words, by_tags),
                int(terms.documents[at]),
                bool(terms.is_name[at]),
            )
        )
    return found


def _usual_spelling(model: Model, ends: np.ndarray, length: int) -> str:
    sample = ends[:: -(-len(ends) // _SPELLINGS_READ)].tolist()
    texts = (model.corpus.text_through(end - length + 1, end) for end in sample)
    return Counter(" ".join(text.split()) for text in texts).most_common(1)[0][0]


def _query(lemmas: list[str], by_tags: bool) -> str:
    letters = [*["a|n"] * (len(lemmas) - 1), "n"]
    tags = [f' & pos="{each}"' * by_tags for each in letters]
    return " ".join(f"[lemma=={quoted(w)}{tag}]" for w, tag in zip(lemmas, tags, strict=True))
