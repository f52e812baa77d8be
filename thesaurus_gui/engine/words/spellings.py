"""How headwords are shown, and which other forms lead to them."""

from collections import Counter
from operator import itemgetter, ne

import numpy as np

from ..language.spelling import lower
from ..language.word_tables import dictionary
from ..store.arrays import Strings
from ..store.lexicon import FUNCTION
from .vocabulary import Vocabulary

# A word is shown with a capital if this share of its uses have one. The share is high because
# common words are often part of a name: half of all uses of "river" are written "River".
NEARLY_ALWAYS = 0.85
ALWAYS = 0.98  # The share needed by an adjective that the dictionary has in lower case.
FEWEST_USES = 5  # With fewer, only the tagger can say that a word is a name.


def usual_spellings(
    vocabulary: Vocabulary, names: list[str], headwords: np.ndarray
) -> dict[str, object]:
    """How each headword is shown, and whether it is a name.

    A noun that is shown with a capital is a name, unless the language capitalises all its nouns.
    """
    is_capitalised = np.fromiter(map(ne, vocabulary.forms, vocabulary.lower_forms), bool)
    units, counts = vocabulary.type_units, vocabulary.type_counts

    def uses(chosen: np.ndarray) -> list[float]:
        chosen = chosen & (units >= 0)
        return np.bincount(units[chosen], counts[chosen], len(names))[headwords].tolist()

    capitalised = np.flatnonzero(is_capitalised)
    capitalised = capitalised[np.argsort(counts[capitalised], kind="stable")]
    usual_type = np.zeros(len(names), int)
    usual_type[units[capitalised]] = capitalised
    tallies = uses(units >= 0), uses(is_capitalised), uses(is_capitalised & vocabulary.is_name_type)
    spellings, is_name = [], []
    for unit, total, with_capital, as_name in zip(headwords.tolist(), *tallies, strict=True):
        lemma, pos = names[unit][:-2], names[unit][-1]
        # "French" and "Victorian" keep their capital, though they are not tagged as names.
        is_proper = vocabulary.is_english and total >= FEWEST_USES
        if is_proper and lemma in dictionary():
            is_proper = pos == "a" and with_capital >= ALWAYS * total  # "English"
        written, has_capital = lemma, with_capital >= NEARLY_ALWAYS * total
        if unit in vocabulary.term_spellings:
            usual = Counter(vocabulary.term_spellings[unit]).most_common(1)[0][0]
            written = usual if usual.split()[-1][0].isupper() else lemma
        elif has_capital and (2 * as_name > total or is_proper):
            written = vocabulary.forms[usual_type[unit]]
        stem = written[: len(lemma)]
        spelling = stem if lower(stem) == lemma else lemma
        is_name.append(spelling != lemma and pos == "n")
        needs_capital = pos == "n" or (pos == "x" and has_capital)
        if vocabulary.language.capitalises_nouns and needs_capital and spelling == lemma:
            stem = vocabulary.forms[usual_type[unit]][: len(lemma)]
            # The spelling with capitals inside is kept ("U-Bahn"), but not that of a headline.
            is_usual = lower(stem) == lemma and has_capital
            spelling = stem if is_usual else vocabulary.language.shown(lemma, "n")
        spellings.append(spelling)
    return {"spellings": Strings.of(spellings), "is_name": np.array(is_name)}


def inflected_forms(
    vocabulary: Vocabulary, names: list[str], new_units: np.ndarray
) -> dict[str, object]:
    """Each form that differs from its lemma, with its unit and its number of uses."""
    forms, units = vocabulary.lower_forms, vocabulary.type_units
    lemmas = map(itemgetter(slice(-2)), map(names.__getitem__, units.clip(min=0).tolist()))
    others = np.flatnonzero(np.fromiter(map(ne, forms, lemmas), bool) & (units >= 0))
    uses: Counter[tuple[str, int]] = Counter()
    columns = others, units[others], vocabulary.type_counts[others]
    for type_, unit, count in zip(*(column.tolist() for column in columns), strict=True):
        if names[unit][-1] != FUNCTION:
            uses[forms[type_], unit] += count
    for unit, spellings in vocabulary.term_spellings.items():
        for spelling, count in spellings.items():
            uses[spelling.lower(), unit] += count
    return {
        "forms": Strings.of(form for form, _ in uses),
        "form_units": new_units[np.array([unit for _, unit in uses], int)],
        "form_counts": np.array([*uses.values()], np.int64),
    }
