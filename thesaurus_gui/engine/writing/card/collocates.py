"""A word's collocates as a writer is shown them, and those that tell it from another word."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from ...contexts.keys import unit_of
from ...reference.english import english_reference
from ...store.lexicon import FUNCTION
from ...words.word import Word
from ..sources import WordSources
from ..variants import SeenSpellings
from .company import ABOVE_CHANCE, ADJECTIVES, VERBS, Company

Group = tuple[str, ...]

# By part of speech, the kinds of relation that are read. Those of one group are pooled.
GROUPS: dict[str, tuple[Group, ...]] = {
    "n": (VERBS, ADJECTIVES, ("subject-of",), ("modifier-of", "has-modifier"), ("prep-object-of",)),
    "v": (("has-object",), ("has-verb-prep-object",), ("has-adverb",), ("has-subject",)),
    "a": (("adjective-of", "predicate-of"), ("has-adverb",), ("and-or",)),
    "r": (("adverb-of",),),
}
# By its first kind, a group that tells a writer less than the others, which have 1.
GROUP_WEIGHTS = {
    **dict.fromkeys(("subject-of", "prep-object-of", "has-verb-prep-object"), 0.6),
    **dict.fromkeys(("has-subject", "modifier-of", "and-or"), 0.4),
}
NEXT_WORDS = ("left:1", "right:1", "near")  # For a thesaurus that has no grammar.
SIGNIFICANT = 3.84  # The log-likelihood ratio that chance exceeds one time in twenty.
LEAST_RATIO = 2  # A word that tells two apart goes with one this many times as often.
SUPPORT_VERBS = ("do", "have")  # They are function words, but one does research and has a try.
FEWEST_TELLING, FEWEST_TELLING_USES = 6, 3
SHORTEST = 3  # letters, for an English word that is not a common one
# These go with nearly any word, and so say nothing of it.
_EMPTY_WORDS = frozenset(
    {"again", "almost", "already", "always", "away", "back", "enough", "forth", "later", "never"}
    | {"often", "once", "pretty", "quite", "rather", "really", "recently", "sometimes", "soon"}
    | {"certain", "few", "last", "next", "several", "thing", "usually", "well"}
)


def groups_for(company: Company, pos: str) -> list[Group]:
    kinds = company.relations.kinds
    if groups := [each for each in GROUPS.get(pos, ()) if not kinds.keys().isdisjoint(each)]:
        return groups
    return [tuple(each for each in NEXT_WORDS if each in kinds) or tuple(kinds)]


def _weight(group: Group) -> float:
    return GROUP_WEIGHTS.get(group[0], 1) if group else 0


def _best_first(scored: Iterable[tuple[int, float]]) -> list[int]:
    return list(dict.fromkeys(unit for unit, _ in sorted(scored, key=lambda each: -each[1])))


def commonest(company: Company, pos: str) -> list[int]:
    """The units of its collocates in all relations, best first."""
    return _best_first(
        (unit, score * _weight(group))
        for group in groups_for(company, pos)
        for unit, score in company.collocates(group).typical().items()
    )


def _log_likelihoods(counts: np.ndarray, uses: np.ndarray) -> np.ndarray:
    """Dunning's G² for each column of two words' counts, against their having the same rate."""
    expected = counts.sum(axis=0) * (uses / uses.sum())[:, None]
    return 2 * (counts * np.log(counts.clip(min=1e-9) / expected)).sum(axis=0)


def telling(company: Company, other: Company, pos: str) -> list[int]:
    """The units that go with one word far more than with the other, the surest first.

    A rare word has too few uses to prove what it avoids. So a short list is filled up with this
    word's own collocates that the other was not counted with.
    """
    sure: list[tuple[int, float]] = []
    unshared: list[tuple[int, float]] = []
    uses = np.array([company.uses, other.uses])
    for group in groups_for(company, pos):
        own, weight = company.collocates(group), _weight(group)
        # The other word may have a collocate in a relation of the group where this one has not.
        columns = np.union1d(*(each.columns[each.cells(group)] for each in (company, other)))
        units, places = np.unique(unit_of(company.table.keys[columns]), return_inverse=True)
        theirs = np.bincount(places, other.counts_at_most(columns), len(units))
        counts = np.array([own.counts, theirs[units.searchsorted(own.units)]])
        scores = _log_likelihoods(counts, uses)
        is_typical = own.counts >= np.maximum(ABOVE_CHANCE * own.expected, FEWEST_TELLING_USES)
        is_sure = is_typical & (scores >= SIGNIFICANT)
        is_sure &= counts[0] * uses[1] >= LEAST_RATIO * counts[1] * uses[0]
        is_unshared = is_typical & ~np.isin(own.units, other.units[other.cells(group)])
        is_unshared &= uses[0] > uses[1]
        scores *= weight**2 * own.strengths
        sure += zip(own.units[is_sure].tolist(), scores[is_sure].tolist(), strict=True)
        scores = weight * own.scores[is_unshared]
        unshared += zip(own.units[is_unshared].tolist(), scores.tolist(), strict=True)
    found = _best_first(sure)
    return list(dict.fromkeys(found + _best_first(unshared)))[: max(len(found), FEWEST_TELLING)]


def _is_english_word(sources: WordSources, word: Word) -> bool:
    """The reference may lack a word of the corpus's own field, but not only its part of speech."""
    pos, english = "x" if word.pos == FUNCTION else word.pos, english_reference()
    lemma = sources.english.listed_lemma(word.word, pos)
    if lemma in _EMPTY_WORDS or english.is_offensive(lemma, pos):
        return False
    standing = english.standing(lemma, pos)
    if len(lemma) < SHORTEST:
        return bool(standing.uses)
    return bool(standing.senses) or (lemma.isalpha() and not english.parts_of_speech(lemma))


def is_presentable(sources: WordSources, unit: int) -> bool:
    """Whether the unit is a content word, and no name, slur, number or scrap of text."""
    lexicon, language = sources.model.lexicon, sources.model.lookup.language
    word = sources.model.lookup.word(unit)
    # In a table of counts, a context that has no row of its own is stored as a function word.
    is_content = lexicon.is_content[unit] or sources.model.manifest.is_table
    if not is_content or word.is_name or word.word in language.stop_words:
        return False
    if not word.word[:1].isalpha() or any(each.isdigit() or each in "./" for each in word.word):
        return False
    if sources.reference.standing(word.word, word.pos).is_offensive:
        return False
    return not sources.is_english or (word.display.islower() and _is_english_word(sources, word))


def is_support_verb(sources: WordSources, unit: int) -> bool:
    return sources.is_english and sources.model.lookup.word(unit).word in SUPPORT_VERBS


def _spellings(sources: WordSources, units: Iterable[int], are_verbs: bool) -> Iterator[str]:
    for unit in units:
        word = sources.model.lookup.word(unit)
        if are_verbs and is_support_verb(sources, unit):
            yield word.word
        elif is_presentable(sources, unit):
            lemma = sources.english.lemma_of(word.word, word.pos) if sources.is_english else ""
            yield word.display if lemma in ("", word.word) else lemma


def shown(
    sources: WordSources,
    units: Iterable[int],
    most: int,
    without: Iterable[str],
    are_verbs: bool = False,
) -> tuple[str, ...]:
    """The first units that can be shown, each in one spelling, and none of those `without`."""
    seen = SeenSpellings(sources.model, "")
    for each in without:
        seen.add(each)
    return tuple(islice(filter(seen.add, _spellings(sources, units, are_verbs)), most))
