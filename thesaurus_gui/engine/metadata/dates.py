"""Dates as people and catalogues write them. Each is read as an interval of time."""

import re
from datetime import date, datetime
from functools import cache, lru_cache
from itertools import chain
from typing import Any
from unicodedata import normalize

from .readings import Interval, Readings

DAY = 86_400  # seconds
LATEST_YEAR = 2200  # In a document's field, a larger number is no year.
_LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "nl")  # Their month names are understood.
_FILLERS = ["the", "le", "er", "den", "der", "am", "de", "del", "el"]
_APPROXIMATE = re.compile(r"[][?~©]|\(\?\)|^\W*(?:circa|about|ca?\.?|um|vers|hacia) ?(?=\d)")
_UNKNOWN_DIGITS = re.compile(r"\[?(\d{3}[-?xu]|\d\d[-?xu]{2})\??\]?")  # "189-", "18??"
_CJK_UNITS = str.maketrans("年月日", "   ")
_YEARS = re.compile(
    r"(\d{1,4})(?:\.0+|(?:-00)+)?|(\d{3})0'?s|(\d{4}) ?[-–/] ?(\d{4}|1[3-9]|[2-9]\d)"
)
_TIME = re.compile(
    r"(?:(?<=\d)t|,? (?:at |à |um )?)([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?"
    r"(?: ?([ap])\.?m\b\.?)?(?: ?(?:z|ut|utc|gmt|[a-z]{1,3}t)\b)?(?: ?[-+]\d\d(?::?\d\d)?)?"
)
_COMPACT = re.compile(r"([12]\d{3})(\d\d)(\d\d)(?:t?(\d\d)(\d\d)(\d\d)z?|\.0)?")
_COMPACT_MONTH = re.compile(r"^([12]\d{3})(0[1-9]|1[0-2])$")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_YEAR_FIRST = re.compile(r"\d{4}\W+(\d\d?)\b")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\.")  # No country puts the month first in this form.
_NUMERIC = re.compile(r"\d{5}(?:[.,]\d+)?|(\d{9,10})(?:\.\d+)?|(\d{9,10})\d{3}")
_SERIAL = re.compile(r"-?\d{1,5}(?:[.,]\d+)?")
_SHEET_EPOCH, _UNIX_EPOCH = date(1899, 12, 30).toordinal(), date(1970, 1, 1).toordinal()


def read_date(text: str) -> Readings:
    """The year must be written in full. A time zone is ignored."""
    text = normalize("NFKC", text).lower().strip()
    if vague := _UNKNOWN_DIGITS.fullmatch(text):
        years = _years(*(int(re.sub(r"\D", digit, vague[1])) for digit in "09"))
        return Readings(years, years)
    text = _APPROXIMATE.sub("", text).translate(_CJK_UNITS).strip()
    text = _COMPACT_MONTH.sub(r"\1-\2", text)
    if compact := _COMPACT.fullmatch(text):
        text = compact.expand(r"\1-\2-\3 \4:\5:\6" if compact[4] else r"\1-\2-\3")
    if not (time := _TIME.search(text)):
        return _read_days(text)
    hour = int(time[1]) % 12 + 12 * (time[4] == "p") if time[4] else int(time[1])
    second = 3600 * hour + 60 * int(time[2]) + int(time[3] or 0)
    days = _read_days(text[: time.start()] + text[time.end() :])
    return Readings(*(day and _at(day, second) for day in days))


def read_numeric_date(text: str) -> Readings:
    """A spreadsheet's number of days, or Unix's number of seconds or milliseconds."""
    if not (match := _NUMERIC.fullmatch(text)):
        return Readings()
    if not (seconds := match[1] or match[2]):
        return read_serial_date(text)
    moment = _at(_days(_UNIX_EPOCH, _UNIX_EPOCH), int(seconds))
    return Readings(moment, moment)


def read_serial_date(text: str) -> Readings:
    """A spreadsheet's number of days, which is negative before 1900."""
    if not _SERIAL.fullmatch(text):
        return Readings()
    days, second = divmod(round(float(text.replace(",", ".")) * DAY), DAY)
    day = _days(_SHEET_EPOCH + days, _SHEET_EPOCH + days)
    moment = _at(day, second) if second else day
    return Readings(moment, moment)


def written(interval: Interval) -> tuple[str, str]:
    """Its two ends as year-month-day, or as years if it is made of whole ones."""
    first, last = (date.fromordinal(int(end) // DAY) for end in interval)
    if interval == _years(first.year, last.year):
        return str(first.year), str(last.year)
    return first.isoformat(), last.isoformat()


def _at(day: Interval, second: int) -> Interval | None:
    is_one_day = day.last - day.first < DAY
    return Interval(day.first + second, day.first + second) if is_one_day else None


def _days(first: int, last: int) -> Interval:
    return Interval(first * DAY, (last + 1) * DAY - 1)


def _years(first: int, last: int) -> Interval | None:
    if not 0 < first <= last:
        return None
    return _days(date(first, 1, 1).toordinal(), date(last, 12, 31).toordinal())


@lru_cache(2**16)
def _read_days(text: str) -> Readings:
    if match := _YEARS.fullmatch(text):
        year, decade, first, last = match.groups()
        if decade:
            first, last = f"{decade}0", "9"
        first, last = first or year, last or year
        years = _years(int(first), int(first[: -len(last)] + last))
        return Readings(years, years)
    if len(text) > 60 or len(_YEAR.findall(text)) != 1:
        return Readings()
    if _YEAR_FIRST.match(text) or _DOTTED.match(text) or re.search(r"[^\W\d]{3}", text):
        only = _parsed(text, day_first=not _YEAR_FIRST.match(text))
        return Readings(only, only)
    return Readings(_parsed(text, day_first=False), _parsed(text, day_first=True))


def _parsed(text: str, day_first: bool) -> Interval | None:
    """The day or month that dateutil reads, or None if it had to supply or swap any other part.

    A missing day comes from the default, so the two defaults give the month's first and last day.
    """
    try:
        early, late = (
            _parser().parse(text, default, ignoretz=True, dayfirst=day_first)
            for default in (datetime(2000, 1, 1), datetime(2000, 12, 31))
        )
    except (ValueError, OverflowError):
        return None
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if early.year not in numbers or early.month != late.month or early.hour:
        return None
    numbers.remove(early.year)
    order = [early.day, early.month] if day_first else [early.month, early.day]
    if early == late and numbers not in (order, [early.day]):
        return None
    return _days(early.toordinal(), late.toordinal())


@cache
def _parser() -> Any:
    import icu
    from dateutil import parser

    symbols = [icu.DateFormatSymbols(icu.Locale(code)) for code in _LANGUAGES]
    months = [names for each in symbols for names in (each.getMonths(), each.getShortMonths())]
    weekdays = [name for each in symbols for name in each.getWeekdays() if name]
    weekdays += chain(*parser.parserinfo.WEEKDAYS)

    class Words(parser.parserinfo):
        MONTHS = [  # noqa: RUF012
            (*usual, *(name.rstrip(".") for name in names))
            for usual, *names in zip(parser.parserinfo.MONTHS, *months, strict=True)
        ]
        WEEKDAYS: Any = ()  # They are skipped, or dateutil would move a date to match.
        JUMP = [*parser.parserinfo.JUMP, *_FILLERS, *weekdays]  # noqa: RUF012

    return parser.parser(Words())
