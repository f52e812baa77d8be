"""The prepositions that a word governs, as against those that follow any word now and then."""

from collections import Counter

import numpy as np

from ...language.valency import PREPOSITIONS, final_preposition, valency
from ...language.varieties import AMERICAN, respelt
from ...language.word_lists import labels_by_word
from ...reference.english import english_reference
from ...store.lexicon import POS_CODES
from ...words.word import Word
from ..sources import WordSources
from .company import Company

MOST_PREPOSITIONS = 4
FEWEST_USES, LEAST_SHARE = 5, 0.04  # The share is of the word's uses.
ABOVE_USUAL = 3.5  # times the share that the preposition has with all words of the part of speech
ADJECTIVE_PERCENTAGE = 10  # of an adjective's uses that are not before a noun
_RELATIONS = {"n": "has-prep-object", "v": "has-verb-prep-object"}
_ENGLISH = (*PREPOSITIONS, "between", "among", "toward", "through", "like", "after")
_SAME = {"upon": "on", "towards": "toward", "amongst": "among"}
# After an adjective these mostly begin something else: "easy to see", "big as a house".
_AMBIGUOUS = ("to", "as")


def _counted(sources: WordSources, company: Company, pos: str) -> tuple[Counter[str], list[str]]:
    """Each preposition's count with the word, and those that are far commoner than usual."""
    lexicon, relations = sources.model.lexicon, company.relations
    first, end = lexicon.pos_starts[POS_CODES.index(pos) :][:2]
    counts, totals = Counter[str](), Counter[str]()
    numbers = np.array(relations.kinds.get(_RELATIONS.get(pos, ""), []), int)
    for number in numbers[company.totals[numbers] > 0].tolist():
        preposition = relations.names[number].partition(":")[2]
        preposition = _SAME.get(preposition, preposition) if sources.is_english else preposition
        counts[preposition] += company.totals[number]
        totals[preposition] += relations.totals[number]
    uses = lexicon.counts[first:end].sum()
    return counts, [
        each
        for each, count in counts.items()
        if count >= max(FEWEST_USES, LEAST_SHARE * company.uses)
        and count / company.uses >= min(ABOVE_USUAL * totals[each] / uses, 0.25)
        and each in (_ENGLISH if sources.is_english else sources.model.lookup.language.stop_words)
    ]


def _in_english(lemma: str, pos: str, found: list[str]) -> list[str]:
    """Adds those of our lists. No relation has an adjective's, so General English's shares do."""
    if final_preposition(lemma):
        return []
    listed = labels_by_word("prepositions", pos).get(respelt(lemma, AMERICAN, pos), [])
    if pos == "n":
        return listed + found
    known = valency(lemma, pos)
    if pos == "a":
        shares = known.prepositions.items()
        found = [p for p, share in shares if share >= ADJECTIVE_PERCENTAGE and p not in _AMBIGUOUS]
    return [*listed, *known.own_prepositions, *known.after_object, *found]


def prepositions(sources: WordSources, word: Word, company: Company | None) -> tuple[str, ...]:
    """The commonest come first."""
    counts, found = _counted(sources, company, word.pos) if company else (Counter[str](), [])
    if sources.is_english:
        lemma = sources.english.listed_lemma(word.word, word.pos)
        if (pos := english_reference().listed_pos(lemma, word.pos)) in ("n", "v", "a"):
            found = _in_english(lemma, pos, found)
            counts = counts or Counter(valency(lemma, pos).prepositions)
    return tuple(sorted(dict.fromkeys(found), key=lambda each: -counts[each]))[:MOST_PREPOSITIONS]
