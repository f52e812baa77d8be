"""Random dates and numbers in their usual spellings, against comparisons of the values meant."""

from calendar import monthrange
from datetime import date, timedelta
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from thesaurus_gui.engine.metadata.document_filter import DocumentFilter
from thesaurus_gui.engine.model.documents import Metadata

MONTHS = {
    "en": "January February March April May June July August September October November December",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
    "diciembre",
}


def month(day, language="en"):
    return MONTHS[language].split()[day.month - 1]


CLEAR_DATES = [
    date.isoformat,
    lambda d: f"{d.year}-{d.month}-{d.day}",
    lambda d: f"{d.year}/{d.month:02}/{d.day:02}",
    lambda d: f"{d.year}{d.month:02}{d.day:02}",
    lambda d: f"{d.day}.{d.month}.{d.year}",
    lambda d: f"{d.day} {month(d)} {d.year}",
    lambda d: f"{month(d)} {d.day}, {d.year}",
    lambda d: f"{d.day:02}-{month(d)[:3].upper()}-{d.year}",
    lambda d: f"{d.day} {month(d, 'fr')} {d.year}",
    lambda d: f"{d.day}. {month(d, 'de')} {d.year}",
    lambda d: f"{d.day} de {month(d, 'es')} de {d.year}",
]
WITH_TIMES = [
    lambda d: f"{d} 00:00:00",
    lambda d: f"{d}T23:59:59.999Z",
    lambda d: f"{month(d)[:3]} {d.day}, {d.year} 3:04 PM",
]
# Each of these needs the other values of its field to be understood.
FIELD_WIDE = [
    lambda d: f"{d.day:02}/{d.month:02}/{d.year}",
    lambda d: f"{d.month}/{d.day}/{d.year}",
]
NUMBERS = {
    "plain": lambda n: f"{n:f}",
    "English": lambda n: f"{n:,f}",
    "German": lambda n: f"{n:,f}".translate(str.maketrans(",.", ".,")),
    "French": lambda n: f"{n:,f}".translate(str.maketrans(",.", "\u202f,")),
    "Swiss": lambda n: f"{n:,f}".replace(",", "’"),
}
SIGNS = {
    "<": lambda value, first, last: value < first,
    "<=": lambda value, first, last: value <= last,
    ">": lambda value, first, last: value > last,
    ">=": lambda value, first, last: value >= first,
    "=": lambda value, first, last: first <= value <= last,
    "!=": lambda value, first, last: not first <= value <= last,
}
signs = st.sampled_from([*SIGNS])


def assert_chooses(expected, where, field, values):
    records = [(str(number), {field: value}) for number, value in enumerate(values)]
    found = Metadata(records, {}).select(where)
    assert (found.documents.tolist(), found.warnings) == (expected, [])

    def choose(document_filter):
        return [document_filter.passes(where, name, own, seen) for name, own in records]

    seen = {}
    first_reading = choose(DocumentFilter())
    better, warnings = DocumentFilter().reviewed(where, [], seen)
    assert (choose(better) if better else first_reading, warnings) == (expected, [])


@st.composite
def periods(draw, around):
    """A day, a month or a year as it is written, with its first and last day."""
    year, number = around.year, around.month
    months = f"{year}-{number:02}", f"{year}/{number}", f"{month(around)} {year}"
    last = around.replace(day=monthrange(year, number)[1])
    choices = (
        (draw(st.sampled_from(CLEAR_DATES))(around), around, around),
        (draw(st.sampled_from(months)), around.replace(day=1), last),
        (str(year), date(year, 1, 1), date(year, 12, 31)),
    )
    return draw(st.sampled_from(choices))


@settings(max_examples=400)
@given(st.data(), st.dates(date(1500, 1, 1), date(2090, 1, 1)), signs)
def test_dates(data, around, sign):
    offsets = data.draw(st.lists(st.integers(-2, 2) | st.integers(-400, 400), max_size=8))
    # The 25th shows whether the field has its days or its months first.
    days = [around.replace(day=25), *(around + timedelta(each) for each in offsets)]
    usual = data.draw(st.sampled_from(CLEAR_DATES + WITH_TIMES + FIELD_WIDE))
    spellings = st.just(usual) | st.sampled_from(CLEAR_DATES + WITH_TIMES)
    values = [usual(days[0]), *(data.draw(spellings)(day) for day in days[1:])]
    bound, first, last = data.draw(periods(around))
    field = data.draw(st.sampled_from(["date", "letter"]))
    expected = [SIGNS[sign](day, first, last) for day in days]
    assert_chooses(expected, f"{field}{sign}'{bound}'", field, values)


@settings(max_examples=200)
@given(st.lists(st.dates(date(1930, 1, 1), date(2090, 1, 1)), min_size=1), signs, st.data())
def test_a_spreadsheets_serial_dates(days, sign, data):
    values = [str((day - date(1899, 12, 30)).days) for day in days]
    bound, first, last = data.draw(periods(days[0]))
    expected = [SIGNS[sign](day, first, last) for day in days]
    assert_chooses(expected, f"date{sign}'{bound}'", "date", values)


@settings(max_examples=400)
@given(st.data(), st.sampled_from([*NUMBERS]), st.sampled_from([0, 1, 2]), signs)
def test_numbers(data, notation, places, sign):
    digits = st.integers(-2000, 2000) | st.integers(0, 10**7)
    # A small number beside them shows that 1.200 is no fraction.
    numbers = [Decimal(n).scaleb(-places) for n in [85, *data.draw(st.lists(digits, max_size=8))]]
    bound = data.draw(st.sampled_from(numbers)) + data.draw(st.integers(-1, 1))
    written = NUMBERS[data.draw(st.sampled_from([notation, "plain", "English"]))](bound)
    expected = [SIGNS[sign](number, bound, bound) for number in numbers]
    assert_chooses(expected, f'size{sign}"{written}"', "size", [*map(NUMBERS[notation], numbers)])
