"""How headwords are shown, and which other forms lead to them."""

from collections import Counter

import numpy as np

from ..base.arrays import Strings
from ..base.numbering import Numbering
from ..base.spans import Spans
from ..language.spelling import lower
from ..language.word_tables import dictionary
from ..store.lexicon import FUNCTION
from .vocabulary import Vocabulary, lemmas_of, pos_letters

# A word is shown with a capital if this share of its uses have one. The share is high because
# common words are often part of a name: half of all uses of "river" are written "River".
NEARLY_ALWAYS = 0.85
ALWAYS = 0.98  # The share needed by an adjective that the dictionary has in lower case.
FEWEST_USES = 5  # With fewer, only the tagger can say that a word is a name.


def usual_spellings(
    vocabulary: Vocabulary, names: Spans, headwords: np.ndarray
) -> dict[str, object]:
    """How each headword is shown, and whether it is a name.

    A noun that is shown with a capital is a name, unless the language capitalises all its nouns.
    """
    is_capitalised = vocabulary.forms.have_capitals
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
    standard = vocabulary.language.orthography.standard
    columns = names.take(headwords), vocabulary.forms.take(usual_type[headwords]), *tallies
    for unit, name, usual_form, total, with_capital, as_name in zip(
        headwords.tolist(), *columns, strict=True
    ):
        lemma, pos = name[:-2], name[-1]
        # "French" and "Victorian" keep their capital, though they are not tagged as names.
        is_proper = vocabulary.is_english and total >= FEWEST_USES
        if is_proper and lemma in dictionary():
            is_proper = pos == "a" and with_capital >= ALWAYS * total  # "English"
        written, has_capital = lemma, with_capital >= NEARLY_ALWAYS * total
        if unit in vocabulary.term_spellings:
            usual = Counter(vocabulary.term_spellings[unit]).most_common(1)[0][0]
            written = usual if usual.split()[-1][0].isupper() else lemma
        elif has_capital and (2 * as_name > total or is_proper):
            written = usual_form
        stem = written[: len(lemma)]
        spelling = stem if lower(stem) == lemma else lemma
        if spelling == lemma != written and standard(lower(written)) == lemma:
            spelling = written  # A name keeps its own spelling: "Strauss", "Gœthe".
        is_name.append(spelling != lemma and pos == "n")
        needs_capital = pos == "n" or (pos == "x" and has_capital)
        if vocabulary.language.capitalises_nouns and needs_capital and spelling == lemma:
            stem = usual_form[: len(lemma)]
            # The spelling with capitals inside is kept ("U-Bahn"), but not that of a headline.
            is_usual = lower(stem) == lemma and has_capital
            spelling = stem if is_usual else vocabulary.language.shown(lemma, "n")
        spellings.append(spelling)
    return {"spellings": Strings.of(spellings), "is_name": np.array(is_name)}


def inflected_forms(
    vocabulary: Vocabulary, names: Spans, new_units: np.ndarray
) -> dict[str, object]:
    """Each form that differs from its lemma, with its unit and its number of uses."""
    units = vocabulary.type_units
    types = np.flatnonzero((units >= 0) & (pos_letters(names)[units.clip(min=0)] != ord(FUNCTION)))
    spelt = Numbering(vocabulary.lower_forms.take(types))
    types = types[spelt.numbers != spelt.find(lemmas_of(names))[units[types]]]
    terms = [
        (spelling.lower(), unit, count)
        for unit, spellings in vocabulary.term_spellings.items()
        for spelling, count in spellings.items()
    ]
    forms = vocabulary.lower_forms.take(types).packed() + (form for form, _, _ in terms)
    of_terms = np.array([term[1:] for term in terms], np.int64).reshape(-1, 2)
    units = np.append(units[types], of_terms[:, 0])
    counts = np.append(vocabulary.type_counts[types], of_terms[:, 1])
    keys = units << 32 | Numbering(forms).numbers
    _, firsts, pairs = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    return {
        "forms": forms.take(firsts[order]).stored(),
        "form_units": new_units[units[firsts[order]]],
        "form_counts": np.bincount(pairs, counts).astype(np.int64)[order],
    }
