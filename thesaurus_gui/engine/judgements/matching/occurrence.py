"""Whether a word or phrase occurs in the text at all.

The concordancer could tell, but its set-up for one query is too slow for the thousands of phrases
that a thesaurus may hold. This uses its tables directly.
"""

import numpy as np

from ...analysis.analyzer import tokenize
from ...concordance.attributes import attribute, type_index
from ...model.model import Model


def occurs(model: Model, phrase: str) -> bool:
    """A dictionary form in a phrase also matches its inflections."""
    if not model.has_text:
        return False
    tokens = _tokens(model, phrase)
    if len(tokens) < 2:
        return any(_types(model, token, "lc").any() for token in tokens)
    wanted = [_types(model, token, "lc") | _types(model, token, "lemma") for token in tokens]
    index, members = type_index(model), [*map(np.flatnonzero, wanted)]
    uses = [(index.starts[types + 1] - index.starts[types]).sum() for types in members]
    rarest = int(np.argmin(uses))
    for each in members[rarest]:
        starts = index.positions[index.starts[each] : index.starts[each + 1]].astype(np.int64)
        for at, is_wanted in enumerate(wanted):
            starts = starts[is_wanted[model.corpus.types_at(starts + at - rarest)]]
        if len(starts):
            return True
    return False


def _tokens(model: Model, phrase: str) -> list[str]:
    if phrase.replace(" ", "").isalpha():
        return phrase.split()
    text = np.frombuffer(phrase.encode(), np.uint8)
    *_, numbers, spellings = tokenize(text, model.manifest.settings.written_in)
    return [spellings[number] for number in numbers]


def _types(model: Model, value: str, name: str) -> np.ndarray:
    """For each type, whether its attribute has the value."""
    column = attribute(model, name)
    return column.numbers == next(iter(column.values.find_all(value)), -1)
