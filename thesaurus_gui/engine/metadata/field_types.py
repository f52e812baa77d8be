"""Whether a field holds dates, numbers or text. That is decided once, from all its values."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date

from .dates import DAY, LATEST_YEAR, read_date, read_numeric_date, read_serial_date
from .numbers import read_number
from .readings import Interval, Readings

DATE, NUMBER, TEXT = "date", "number", "text"
NAME_FIELDS = ("file", "document")

_DATE_NAME = re.compile(r"\b(?:(?:pub|birth)?date|\w*datum|fecha|timestamp|datetime)\b")
_EVENT_NAME = re.compile(
    r"\b(?:when|created|published|updated|modified|written|sent|posted|issued|utc)\b"
)
_NO_VALUE = re.compile(
    r"\W*|#.*[!?]|#?n/?a|nan|nat|null|none|unknown|undated|[ns]\. ?[df]\.?|o\. ?[dj]\.?"
    r"|inconnue?|unbekannt|desconocid[oa]",
    re.IGNORECASE,
)
_SHORT_YEAR = re.compile(r"\d\d?([-/.])(?:\d\d?|[^\W\d]{3})\1\d\d\b")
_EARLY_SERIAL = re.compile(r"-(?:[3-9]|\d\d)\d{3}(?:[.,]\d+)?")  # Too early for a year BC.
_PLAUSIBLE = Interval(date(100, 1, 1).toordinal() * DAY, date(LATEST_YEAR, 1, 1).toordinal() * DAY)


@dataclass(frozen=True)
class FieldType:
    kind: str = TEXT
    convention: str = ""  # "english" or "continental", if the values show which they follow.
    is_whole: bool = False  # Whether all its numbers are whole.
    has_numeric_dates: bool = False  # Whether some dates are numbers of days or seconds.
    has_years: bool = True  # If not, even a number such as 1890 is a number of days.
    is_modern: bool = False  # If so, a short number such as 551 is not taken for a year.

    def read(self, value: str) -> Readings:
        """What a document's value means. Both readings are set, or neither if it does not fit."""
        if self.kind == TEXT:
            return Readings()
        if not self.has_years and (serial := read_serial_date(value)).fits:
            return serial
        if self.is_modern and len(value) < 4:
            return Readings()
        readings = read_number(value) if self.kind == NUMBER else _as_document_date(value)
        return _resolved(readings, self.convention)

    def read_bound(self, bound: str, is_order: bool) -> Readings:
        """What the value in a condition means. It need not follow the field's convention."""
        if self.kind == TEXT:
            return Readings()
        if self.kind == NUMBER:
            readings = read_number(bound)
            if self.is_whole and readings.is_ambiguous:
                return _resolved(readings, "english" if "," in bound else "continental")
            return _resolved(readings, self.convention)
        if not (readings := read_date(bound)).fits and self.has_numeric_dates:
            readings = read_numeric_date(bound)
        return _resolved(readings, "" if is_order else self.convention)


def _resolved(readings: Readings, convention: str) -> Readings:
    if readings.is_ambiguous and not convention:
        return readings
    only = getattr(readings, convention or "english") or readings.english or readings.continental
    return Readings(only, only)


def _as_document_date(value: str) -> Readings:
    if (readings := read_date(value)).fits:
        return Readings(*(each if each and _is_plausible(each) else None for each in readings))
    return read_numeric_date(value)


def _is_plausible(interval: Interval) -> bool:
    return _PLAUSIBLE.first <= interval.first and interval.last < _PLAUSIBLE.last


def _convention_of(all_readings: Iterable[Readings]) -> str:
    """The convention of the values that allow only one, or "" if they disagree or none does."""
    shown = {bool(each.english) for each in all_readings if each.fits and not all(each)}
    return "" if len(shown) != 1 else "english" if shown.pop() else "continental"


def type_of(field: str, values: Collection[str]) -> FieldType:
    """The type that at least half of the different values fit, apart from those like "n/a"."""
    values = [value for value in values if not _NO_VALUE.fullmatch(value)]
    if field.casefold() in NAME_FIELDS or not values:
        return FieldType()
    name = re.sub(r"[\W_\d]|(?<=[a-z])(?=[A-Z])", " ", field).casefold()
    numbers = {value: found for value in values if (found := read_number(value)).fits}
    if _holds_dates(name, values, numbers):
        return _date_type(values, numbers)
    return _number_type(numbers) if 2 * len(numbers) >= len(values) else FieldType()


def _holds_dates(name: str, values: list[str], numbers: Collection[str]) -> bool:
    """Plain numbers count as dates only among other dates, or if the field's name says so."""
    if _DATE_NAME.search(name):
        return any(map(str.isdecimal, "".join(values)))
    if len(numbers) == len(values) and not _EVENT_NAME.search(name):
        return all(len(value) == 8 and _as_document_date(value).fits for value in values)
    dates = [v for v in values if _SHORT_YEAR.match(v) or _as_document_date(v).fits]
    is_shown = bool(_EVENT_NAME.search(name)) or any(value not in numbers for value in dates)
    return is_shown and 2 * len(dates) >= len(values) and 2 * len(dates) > len(numbers)


def _date_type(values: list[str], numbers: Collection[str]) -> FieldType:
    has_years = not any(map(_EARLY_SERIAL.fullmatch, numbers))
    return FieldType(
        DATE,
        _convention_of(map(_as_document_date, values)),
        has_numeric_dates=not has_years or any(read_numeric_date(value).fits for value in numbers),
        has_years=has_years,
        is_modern=any(len(value) >= 8 and _as_document_date(value).fits for value in values),
    )


def _number_type(numbers: dict[str, Readings]) -> FieldType:
    convention = _convention_of(numbers.values())
    if not convention and all(map(all, numbers.values())):
        ambiguous = [value for value, readings in numbers.items() if readings.is_ambiguous]
        # 1,200 has a thousands separator, and so has 1.200 beside whole numbers such as 85.
        if ambiguous and all("," in value for value in ambiguous):
            convention = "english"
        elif 0 < len(ambiguous) < len(numbers) and all("." in value for value in ambiguous):
            convention = "continental"
    resolved = (each for readings in numbers.values() for each in _resolved(readings, convention))
    return FieldType(NUMBER, convention, all(n.first == int(n.first) for n in resolved if n))
