"""Chooses documents while a build reads them, before the types of their fields are known.

At first each value's type is guessed from that value alone. When all values are known, `reviewed`
decides the types. In the rare case that this changes a choice, the build reads its files again.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from ..base.errors import ThesaurusError
from .column import Misfit, TypedColumn, left_out
from .comparing import Ambiguous, TypedCondition
from .conditions import Condition, conditions_in, parse_where
from .field_types import FieldType, type_of

Seen = dict[str, dict[str, str]]  # By field: each value, with the first document that has it.

_comparison = lru_cache(256)(TypedCondition)


@lru_cache(2**12)
def _holds(condition: Condition, value: str, field_type: FieldType | None) -> bool:
    field_type = field_type or type_of(condition.field, [value])
    try:
        return bool(_comparison(condition, field_type).holds(value, field_type.read(value)))
    except ThesaurusError as error:  # `reviewed` raises it again if it still applies.
        return isinstance(error, Ambiguous)


@dataclass(frozen=True)
class DocumentFilter:
    types: Mapping[str, FieldType] = field(default_factory=dict)

    def passes(
        self, where: str | None, document: str, metadata: Mapping[str, str], seen: Seen
    ) -> bool:
        if not where:
            return True
        values = {name.casefold(): value.strip() for name, value in metadata.items()}
        met = set()
        for condition in conditions_in(where):
            if (value := values.get(condition.field)) is not None:
                seen.setdefault(condition.field, {}).setdefault(value, document)
                if _holds(condition, value, self.types.get(condition.field)):
                    met.add(condition)
        return any(map(met.issuperset, parse_where(where)))

    def reviewed(
        self, where: str, earlier: Iterable[str], seen: Seen
    ) -> tuple["DocumentFilter | None", list[str]]:
        """A corrected filter if this one chose wrongly, and warnings of values left uncompared.

        `earlier` are the conditions with which other builds have read the same files.
        Raises `ThesaurusError` if `where` does not suit the values.
        """
        columns = {name: TypedColumn(name, values) for name, values in seen.items()}
        better = DocumentFilter({name: column.type for name, column in columns.items()})
        undecided: dict[str, set[int]] = {name: set() for name in columns}
        for condition in conditions_in(where):
            if column := columns.get(condition.field):
                undecided[condition.field].update(column.test(condition)[1])
        warnings = []
        for name, numbers in undecided.items():
            if values := [columns[name].values[number] for number in sorted(numbers)]:
                warnings.append(left_out(name, [Misfit(seen[name][v], v) for v in values]))
        has_erred = any(
            _holds(condition, value, self.types.get(condition.field))
            != _holds(condition, value, better.types[condition.field])
            for each in (where, *earlier)
            for condition in conditions_in(each)
            for value in seen.get(condition.field, ())
        )
        return better if has_erred else None, warnings
