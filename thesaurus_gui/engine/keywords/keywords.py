"""Keywords: the words that one corpus uses more than another, by the log-likelihood ratio."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from ..base.errors import ThesaurusError
from ..model.model import Model
from ..similarity.ranking import checked_limit
from ..store.lexicon import FUNCTION, Lexicon
from .filters import KeywordFilter
from .usage import which_are_names, word_usage

KEYNESS = (
    "The score is Dunning's log-likelihood ratio G²: how unlikely the two counts would be if both "
    "corpora used the word equally. Chance gives over 10.8 once in a thousand times."
)
FEWEST_USES = 2


@dataclass(frozen=True)
class Keyword:
    """A word or term that a corpus uses more than its reference does. `KEYNESS` has the score."""

    word: str
    pos: str
    count: int
    reference_count: int
    score: float
    display: str
    ratio: float  # How many times as often, per token. A reference count of 0 is taken as a half.
    query: str | None = None  # For a key term, the query that finds its uses.
    documents: int = 0  # How many have it. In a thesaurus without text, 0.
    is_name: bool = False


def check_comparable(focus: Model, reference: Model, subject: str = "This thesaurus") -> None:
    """Refuses two thesauri whose words cannot be matched."""
    for setting in ("language", "unit"):
        one, other = (getattr(each.manifest.settings, setting) for each in (focus, reference))
        if one != other:
            raise ThesaurusError(
                f"{subject} was built with the {setting} '{one}' and {reference.name} with "
                f"'{other}'. Their words can be compared only if both have the same {setting}."
            )


def ranked(
    counts: np.ndarray, others: np.ndarray, focus: Model, reference: Model, k: int
) -> list[tuple[int, float, float]]:
    """The `k` items of highest keyness, each as its index, its score and its ratio."""
    size, other_size = focus.manifest.tokens, reference.manifest.tokens
    key = np.flatnonzero((counts >= FEWEST_USES) & (counts / size > others / max(other_size, 1)))
    a, b = counts[key], others[key]
    rate = (a + b) / (size + other_size)
    expected = np.maximum(rate * other_size, 1e-300)
    scores = 2 * (a * np.log(a / (rate * size)) + b * np.log(np.maximum(b, 1) / expected))
    ratios = a / size * other_size / np.maximum(b, 0.5)
    order = np.argsort(-scores, kind="stable")[: checked_limit(k)]
    return list(zip(*(each[order].tolist() for each in (key, scores, ratios)), strict=True))


def lemma_counts(lexicon: Lexicon, by_pos: bool = False) -> Counter[str]:
    """Each lemma's count over all parts of speech. With `by_pos`, that of each "lemma/pos"."""
    counts: Counter[str] = Counter()
    for name, count in zip(lexicon.names.tolist(), lexicon.counts.tolist(), strict=True):
        counts[name if by_pos else name[:-2]] += count
    return counts


def counts_in(reference: Lexicon, focus: Lexicon) -> np.ndarray:
    """How often another thesaurus has each headword. By lemma alone, if either lacks tags."""
    if reference.names is focus.names:
        return reference.counts[: focus.headwords]
    by_pos = focus.is_tagged and reference.is_tagged
    known = lemma_counts(reference, by_pos)
    names = focus.names.tolist(focus.headwords)
    if not by_pos:
        return np.array([known[name[:-2]] for name in names])
    # The reference may have one of these words on its stop list.
    return np.array([known[name] or known[f"{name[:-2]}/{FUNCTION}"] for name in names])


def keywords(focus: Model, reference: Model, k: int, wanted: KeywordFilter) -> list[Keyword]:
    check_comparable(focus, reference)
    lexicon = focus.lexicon
    counts, others = lexicon.counts[: lexicon.headwords], counts_in(reference.lexicon, lexicon)
    if reference.lexicon.names is not lexicon.names:
        # A term that the reference never joined is unknown there, which is not the same as rare.
        is_term = np.array([" " in lemma for lemma in lexicon.lemmas[: lexicon.headwords]])
        counts = np.where(is_term & (others == 0), 0, counts)
    usage, documents = word_usage(focus), focus.dispersion().documents
    is_name = which_are_names(focus)
    is_wanted = wanted.passes(focus, lexicon.pos[: lexicon.headwords], documents, is_name)
    if not wanted.names:
        is_wanted &= ~usage.are_units() & ~usage.are_labels(usage)
    found = []
    for unit, score, ratio in ranked(counts * is_wanted, others, focus, reference, k):
        w = focus.lookup.word(unit)
        figures = w.count, int(others[unit]), score, w.display, ratio
        facts = int(documents[unit]), bool(is_name[unit])
        found.append(Keyword(w.word, w.pos, *figures, None, *facts))
    return found
