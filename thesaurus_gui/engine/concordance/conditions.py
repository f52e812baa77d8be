"""Works out which types meet each condition of a query."""

import re

import numpy as np

from ..base.errors import UnknownWord
from ..base.progress import Progress
from ..model.model import Model
from ..similarity.measures import parse_measure
from ..similarity.ranking import Filter, neighbors_of
from ..store.arrays import Strings
from .attributes import attribute
from .cql import SIMILAR
from .expressions import compile_expression, matching_values, with_affixes
from .query import Comparison, Condition, QueryError

SIMILAR_WORDS = 10  # How many neighbours [similar="..."] matches.
STAGE = "Searching"


class TypeSets:
    """A set of types is an array that says for each type whether it belongs."""

    def __init__(self, model: Model, query: str, progress: Progress) -> None:
        self._model, self._query, self._progress = model, query, progress

    def meeting(self, condition: Condition) -> np.ndarray:
        self._progress(STAGE, 0)
        if isinstance(condition, Comparison):
            is_similar = condition.attribute == SIMILAR
            return self._similar(condition) if is_similar else self._compared(condition)
        found = self.meeting(condition.conditions[0])
        for other in map(self.meeting, condition.conditions[1:]):
            found = found & other if condition.operator == "&" else found | other
        return ~found if condition.operator == "!" else found

    def _compared(self, comparison: Comparison) -> np.ndarray:
        name, value, position = comparison.attribute, comparison.value, comparison.position
        if name in ("tag", "pos") and len(attribute(self._model, "tag").values) == 1:
            problem = f"This corpus has no tags, so a query cannot use '{name}'"
            raise QueryError(problem, self._query, position)
        is_plain = comparison.is_literal or value.isalnum()
        if is_plain and not comparison.ignores_case:
            return self._equal(name, value)
        column, expression = attribute(self._model, name), re.escape(value) if is_plain else value
        matches = np.zeros(len(column.values), bool)
        matches[self._matching(comparison, expression, column.values)] = True
        return matches.take(column.numbers)

    def _matching(self, comparison: Comparison, expression: str, values: Strings) -> np.ndarray:
        if not comparison.ignores_case and (found := with_affixes(expression, values)) is not None:
            return found
        try:
            compiled = compile_expression(expression, comparison.ignores_case)
        except ValueError as error:
            problem = f"The regular expression has a mistake: {error}"
            raise QueryError(problem, self._query, comparison.position) from None
        return matching_values(compiled, values, lambda: self._progress(STAGE, 0))

    def _equal(self, name: str, value: str) -> np.ndarray:
        column = attribute(self._model, name)
        return column.numbers == column.values.find(value)

    def _similar(self, comparison: Comparison) -> np.ndarray:
        model = self._model
        try:
            unit = model.lookup.headword(comparison.value)
        except UnknownWord as error:
            problem = error.problem.rstrip(".")
            raise QueryError(problem, self._query, comparison.position) from None
        space, word = model.space(parse_measure("recommended"), "combined"), model.lookup.word(unit)
        words = [word, *neighbors_of(model.lookup, space, unit, SIMILAR_WORDS, Filter())]
        name = "lc" if model.manifest.settings.unit == "form" else "lemma"
        spelt = np.any([self._equal(name, each.word) for each in words], axis=0)
        return spelt & self._equal("pos", word.pos)
