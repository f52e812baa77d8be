"""What a date or a number in a document's metadata can mean."""

from decimal import Decimal
from typing import NamedTuple


class Interval(NamedTuple):
    """Includes both ends. For a number they are equal, and for a date they count seconds."""

    first: int | Decimal
    last: int | Decimal


class Readings(NamedTuple):
    """A value under each convention, or None where it is not possible.

    English has the month first and a decimal point. Continental has the day first and a decimal
    comma.
    """

    english: Interval | None = None
    continental: Interval | None = None

    @property
    def fits(self) -> bool:
        return any(self)

    @property
    def is_ambiguous(self) -> bool:
        return all(self) and self.english != self.continental
