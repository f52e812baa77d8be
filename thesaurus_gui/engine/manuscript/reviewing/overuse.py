"""A manuscript beside a larger thesaurus: how often it uses a word, and which it overuses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log

import numpy as np

from ...concordance.surroundings import is_capitalised
from ...keywords.keywords import check_comparable, lemma_counts
from ...model.model import Model
from ...similarity.ranking import checked_limit
from ...store.lexicon import Lexicon
from ...words.word import Word

FEWEST_USES = 4
SMALLEST_RATIO = 2
SIGNIFICANCE = 10.83  # The log-likelihood ratio that chance gives one time in a thousand.


@dataclass(frozen=True)
class Overuse:
    """A word that a manuscript uses far more than a larger corpus does."""

    word: Word
    reference_count: int
    ratio: float  # How many times as often, for the same length of text.


def uses_in(manuscript: Model | None, word: Word) -> int | None:
    """How often the manuscript uses the word, however rarely. Either thesaurus may lack tags."""
    if manuscript is None:
        return None
    letters = "nvarx" if word.pos == "x" else f"{word.pos}x"
    units = (manuscript.lookup.unit_named(f"{word.word}/{pos}") for pos in letters)
    return sum(int(manuscript.lexicon.counts[unit]) for unit in units if unit is not None)


def _capitalised_uses(model: Model, lemma: str) -> int:
    """How many uses have a capital inside a sentence, and so are names: Mr Small, Aunt Polly."""
    if model.manifest.settings.written_in.capitalises_nouns:
        return 0
    positions = map(model.corpus.positions_of, model.lookup.frequent_units(lemma))
    return sum(int(is_capitalised(model.corpus, each).sum()) for each in positions if len(each))


def log_likelihood(counts: Sequence[int], sizes: Sequence[int]) -> float:
    """Dunning's G², for a word's counts in texts of these sizes."""
    rate = sum(counts) / sum(sizes)
    return 2 * sum(c * log(c / (rate * size)) for c, size in zip(counts, sizes, strict=True) if c)


class UsualRates:
    """How often a larger corpus uses each word. A manuscript is compared with these rates."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.counts = lemma_counts(lexicon)  # By lemma, so that a tagger's errors do not matter.
        self._size = self.counts.total()
        # A word that it lacks is mostly a name, dialect or a misspelling, and is not tested.
        self.common = {lexicon.lemmas[unit] for unit in np.flatnonzero(~lexicon.is_name)}

    def rate(self, lemma: str) -> float:
        return max(self.counts[lemma], 1) / self._size

    def ratio(self, lemma: str, count: int, size: int) -> float:
        """How many times the usual rate `count` uses are, in a text of `size` tokens."""
        return count / (self.rate(lemma) * size)

    def overuse_score(self, lemma: str, count: int, size: int) -> float:
        """The log-likelihood ratio if the word is clearly overused, and otherwise 0."""
        if count < FEWEST_USES or self.ratio(lemma, count, size) < SMALLEST_RATIO:
            return 0
        score = log_likelihood((count, self.counts[lemma]), (size, self._size))
        return score if score >= SIGNIFICANCE else 0


def _commonest_readings(model: Model) -> dict[str, Word]:
    return {word.word: word for word in model.lookup.words(model.lexicon.by_frequency[::-1])}


def overused(manuscript: Model, reference: Model, k: int) -> list[Overuse]:
    limit = checked_limit(k)
    check_comparable(manuscript, reference, "The manuscript")
    own, usual = lemma_counts(manuscript.lexicon), UsualRates(reference.lexicon)
    # The manuscript's stop list may hide adverbs such as "very", which the reference has.
    words = {lemma: w for lemma, w in _commonest_readings(reference).items() if w.pos == "r"}
    words |= _commonest_readings(manuscript)
    size, found = own.total(), []
    for lemma in sorted(usual.common.intersection(words)):
        if words[lemma].is_name or not usual.overuse_score(lemma, own[lemma], size):
            continue
        count = own[lemma] - _capitalised_uses(manuscript, lemma)
        if score := usual.overuse_score(lemma, count, size):
            word, ratio = replace(words[lemma], count=count), usual.ratio(lemma, count, size)
            found.append((score, Overuse(word, usual.counts[lemma], ratio)))
    found.sort(key=lambda each: -each[0])
    return [overuse for _, overuse in found[:limit]]
