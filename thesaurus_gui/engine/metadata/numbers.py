"""Numbers as people write them: 1250, 1,250.5, 1.250,5 and 1 250.

ICU's parser reads "0,250" as 250, refuses "+5", and gives no exact decimals, so it is not used.
"""

import math
import re
from decimal import Decimal
from unicodedata import normalize

from .readings import Interval, Readings


def _notation(separator: str, point: str) -> re.Pattern[str]:
    # In India, all groups but the last have two digits.
    grouped = rf"(?!0)\d{{1,3}}(?:{separator}\d\d)*(?:{separator}\d{{3}})+"
    return re.compile(rf"[-+]?(?=\W?\d)(?:\d*|{grouped})(?:{point}\d+)?(?:[eE][-+]?\d{{1,3}})?")


_ENGLISH, _CONTINENTAL = _notation("[, '’]", r"\."), _notation("[. '’]", ",")
_FROM_ENGLISH, _FROM_CONTINENTAL = str.maketrans("", "", ", '’"), str.maketrans(",", ".", ". '’")


def read_number(text: str) -> Readings:
    text = normalize("NFKC", text).replace("−", "-")
    return Readings(
        _exactly(text.translate(_FROM_ENGLISH)) if _ENGLISH.fullmatch(text) else None,
        _exactly(text.translate(_FROM_CONTINENTAL)) if _CONTINENTAL.fullmatch(text) else None,
    )


def plain_number(text: str) -> float | None:
    """A finite number with a decimal point or comma, and no separator between its thousands."""
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _exactly(digits: str) -> Interval:
    number = Decimal(digits)  # A float would make two long identifiers equal.
    return Interval(number, number)
