"""A manuscript beside a larger thesaurus: how often it uses a word, and which it overuses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log

import numpy as np

from ..concordance.surroundings import is_capitalised
from ..keywords.keywords import check_comparable
from ..model.model import Model
from ..similarity.ranking import checked_limit
from ..store.lexicon import Lexicon
from ..words.word import Word

FEWEST_USES = 4
SMALLEST_RATIO = 2
SIGNIFICANCE = 10.83  # The log-likelihood ratio that chance gives one time in a thousand.


@dataclass(frozen=True)
class Overuse:
    """A word that a manuscript uses far more than a larger corpus does."""

    word: Word
    reference_count: int
    ratio: float  # How many times as often, for the same length of text.


def check_pairing(manuscript: Model | None, reference: Model) -> None:
    """Refuses a manuscript whose words cannot be matched with those of the other thesaurus."""
    if manuscript is not None:
        check_comparable(manuscript, reference, "The manuscript")


def uses_in(manuscript: Model | None, word: Word) -> int | None:
    """How often the manuscript uses the word, however rarely. Either thesaurus may lack tags."""
    if manuscript is None:
        return None
    letters = "nvarx" if word.pos == "x" else f"{word.pos}x"
    units = (manuscript.lookup.unit_named(f"{word.word}/{pos}") for pos in letters)
    return sum(int(manuscript.lexicon.counts[unit]) for unit in units if unit is not None)


def _lemma_counts(lexicon: Lexicon) -> Counter[str]:
    """Each lemma's count over all parts of speech, so that a tagger's errors do not matter."""
    counts: Counter[str] = Counter()
    for name, count in zip(lexicon.names.tolist(), lexicon.counts.tolist(), strict=True):
        counts[name[:-2]] += count
    return counts


def _capitalised_uses(model: Model, lemma: str) -> int:
    """How many uses have a capital inside a sentence, and so are names: Mr Small, Aunt Polly."""
    if model.manifest.settings.capitalises_nouns:
        return 0
    positions = map(model.corpus.positions_of, model.lookup.frequent_units(lemma))
    return int(is_capitalised(model.corpus, np.concatenate([*positions])).sum())


def log_likelihood(counts: Sequence[int], sizes: Sequence[int]) -> float:
    """Dunning's G², for a word's counts in texts of these sizes."""
    rate = sum(counts) / sum(sizes)
    return 2 * sum(c * log(c / (rate * size)) for c, size in zip(counts, sizes, strict=True) if c)


def overused(manuscript: Model, reference: Model, k: int) -> list[Overuse]:
    limit = checked_limit(k)
    check_pairing(manuscript, reference)
    own, usual = _lemma_counts(manuscript.lexicon), _lemma_counts(reference.lexicon)
    sizes = own.total(), usual.total()
    lexicon = manuscript.lexicon
    commonest = {lexicon.lemmas[unit]: unit for unit in lexicon.by_frequency[::-1].tolist()}
    # Only the larger corpus's common words are tested. A word that it lacks is mostly a name,
    # dialect or a misspelling.
    common = {reference.lexicon.lemmas[unit] for unit in np.flatnonzero(~reference.lexicon.is_name)}
    found = []
    for lemma in sorted(common.intersection(commonest)):
        expected = usual[lemma] * sizes[0] / sizes[1]
        fewest = max(FEWEST_USES, SMALLEST_RATIO * expected)
        if own[lemma] < fewest or lexicon.is_name[commonest[lemma]]:
            continue
        count = own[lemma] - _capitalised_uses(manuscript, lemma)
        evidence = log_likelihood((count, usual[lemma]), sizes)
        if count >= fewest and evidence >= SIGNIFICANCE:
            word = replace(manuscript.lookup.word(commonest[lemma]), count=count)
            found.append((evidence, Overuse(word, usual[lemma], count / (expected or 1))))
    found.sort(key=lambda each: -each[0])
    return [overuse for _, overuse in found[:limit]]
