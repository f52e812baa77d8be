"""Works out which types meet each condition of a query, and which of its values no token has."""

import re
from dataclasses import replace
from functools import partial, reduce

import numpy as np

from ..base.arrays import Strings
from ..base.errors import UnknownWord, first_few
from ..base.progress import Progress
from ..language.tags import PARTS_OF_SPEECH
from ..model.model import Model
from ..similarity.ranking import Filter, neighbors_of
from .attributes import MAPPED_TAG, attribute
from .cql import SIMILAR
from .expressions import matching_values
from .query import AttributeTest, Condition, QueryError

SIMILAR_WORDS = 10  # How many neighbours [similar="..."] matches.
STAGE = "Searching"
_MOST_LISTED = 60
_PARTS_OF_SPEECH = Strings.of(["", *PARTS_OF_SPEECH])
# A token of an annotated corpus has up to three tags. A query's "tag" means the first kind of
# them in which its value is known.
_KINDS_OF_TAG = {
    "tag": "",
    "xpos": "the XPOS column",
    MAPPED_TAG: "the Penn or Universal tags that the corpus's own stand for",
}


def _alternatives(comparison: AttributeTest) -> list[AttributeTest]:
    """One for each side of a "|", unless the value has groups, classes or escapes."""
    if comparison.is_literal or re.search(r"[(\[]|\\[|Q]", comparison.value):
        return [comparison]
    return [replace(comparison, value=value) for value in comparison.value.split("|")]


class TypeSets:
    """A set of types is an array that says for each type whether it belongs."""

    def __init__(self, model: Model, query: str, progress: Progress) -> None:
        self._model, self._query, self._progress = model, query, progress
        self.notes: list[str] = []  # About the values of the conditions so far.

    def meeting(self, condition: Condition) -> np.ndarray:
        self._progress(STAGE, 0)
        if isinstance(condition, AttributeTest):
            is_similar = condition.attribute == SIMILAR
            return self._similar(condition) if is_similar else self._compared(condition)
        join = np.logical_and if condition.operator == "&" else np.logical_or
        found = reduce(join, map(self.meeting, condition.conditions))
        return ~found if condition.operator == "!" else found

    def _compared(self, comparison: AttributeTest) -> np.ndarray:
        self._check_tags(comparison)
        name, alternatives = self._attribute_for(comparison), _alternatives(comparison)
        column = attribute(self._model, name)
        matches, lacking = np.zeros(len(column.values), bool), []
        for each in alternatives:
            matches[found := self._matching(each, column.values)] = True
            if not len(found):
                lacking.append(f'"{each.value}"')
        if lacking:
            named = first_few(lacking, _MOST_LISTED, " or ")
            self.notes.append(f"No token has the {comparison.attribute} {named}.")
        if lacking and name in _KINDS_OF_TAG:
            tags = sorted(filter(None, column.values.tolist()))
            self.notes.append(f"The corpus has these tags: {first_few(tags, _MOST_LISTED, '  ')}")
        return matches.take(column.numbers)

    def _check_tags(self, comparison: AttributeTest) -> None:
        name = comparison.attribute
        refusal = partial(QueryError, query=self._query, position=comparison.position)
        if name in ("tag", "xpos", "pos") and len(attribute(self._model, "xpos").values) == 1:
            raise refusal(f"This corpus has no tags, so a query cannot use '{name}'")
        if name == "pos" and len(attribute(self._model, MAPPED_TAG).values) == 1:
            raise refusal("This corpus's tagset is not known, so use tag instead of pos")
        for each in _alternatives(comparison) if name == "pos" else ():
            if not len(self._matching(each, _PARTS_OF_SPEECH)):
                raise refusal(
                    f'There is no pos "{each.value}": pos is n, v, a or r. For a full tag, use tag'
                )

    def _attribute_for(self, comparison: AttributeTest) -> str:
        for name, title in _KINDS_OF_TAG.items() if comparison.attribute == "tag" else ():
            if len(self._matching(comparison, attribute(self._model, name).values)):
                if title:
                    self.notes.append(f'The tag "{comparison.value}" was found in {title}.')
                return name
        return comparison.attribute

    def _matching(self, comparison: AttributeTest, values: Strings) -> np.ndarray:
        """The numbers of the values that match."""
        value, ignores_case = comparison.value, comparison.ignores_case
        is_plain = comparison.is_literal or value.isalnum()
        if is_plain and not ignores_case:
            return np.array([at] if (at := values.find(value)) >= 0 else [], int)
        expression = re.escape(value) if is_plain else value
        try:
            return matching_values(
                expression, ignores_case, values, partial(self._progress, STAGE, 0)
            )
        except ValueError as error:
            problem = f"The regular expression has a mistake: {error}"
            raise QueryError(problem, self._query, comparison.position) from None

    def _equal(self, name: str, value: str) -> np.ndarray:
        column = attribute(self._model, name)
        return column.numbers == column.values.find(value)

    def _similar(self, comparison: AttributeTest) -> np.ndarray:
        model = self._model
        try:
            unit = model.lookup.headword(comparison.value)
        except UnknownWord as error:
            problem = error.problem.rstrip(".")
            raise QueryError(problem, self._query, comparison.position) from None
        space, word = model.default_space(), model.lookup.word(unit)
        words = [word, *neighbors_of(model.lookup, space, unit, SIMILAR_WORDS, Filter())]
        name = "lc" if model.manifest.settings.unit == "form" else "lemma"
        spelt = np.any([self._equal(name, each.word) for each in words], axis=0)
        return spelt & self._equal("pos", word.pos)
