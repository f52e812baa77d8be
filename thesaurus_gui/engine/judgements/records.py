"""An entry as JSON, the same in the database and in the file that colleagues exchange."""

from typing import Any

from ..language.spelling import fold, normalize
from ..language.tags import PARTS_OF_SPEECH
from .edits import tidy
from .entry import NOT_STORED, VERDICTS, ChosenExample, Entry, Judgement, Spelt

# What parsing a damaged or foreign record can raise.
BAD_RECORD = (ValueError, RecursionError)


def storable(text: str) -> str:
    """Puts "?" for what UTF-8 cannot hold, such as a byte of a mis-encoded command line."""
    return text.encode(errors="replace").decode()


def one_line(text: str) -> str:
    return " ".join(storable(text).split())


def sense_name(text: str) -> str:
    return one_line(normalize(text))


def to_record(entry: Entry) -> dict[str, Any]:
    def stored(word: Spelt) -> dict[str, Any]:
        return {name: value for name, value in vars(word).items() if name not in NOT_STORED}

    return stored(entry) | {
        "judgements": [*map(stored, entry.judgements)],
        "examples": [*map(vars, entry.examples)],
    }


def from_record(record: object) -> Entry:
    """Checks a record from anywhere. A fault raises a ValueError that says what it is."""
    word, pos, display = _spelling(record)
    try:
        entry = Entry(
            word,
            pos,
            display,
            _field(record, "note", ""),
            tuple(sense_name(_checked("a sense", s, str)) for s in _field(record, "senses", [])),
            tuple(map(_judgement, _field(record, "judgements", []))),
            tuple(map(_example, _field(record, "examples", []))),
            is_for_one_form=_field(record, "is_for_one_form", False),
        )
    except ValueError as error:
        raise ValueError(f"in the entry for '{display[:60]}', {error}") from None
    return tidy(entry)


def _judgement(record: object) -> Judgement:
    verdict = _field(record, "verdict", "")
    if verdict and verdict not in VERDICTS:
        raise ValueError(f"the verdict '{verdict[:60]}' is none of {', '.join(VERDICTS)}")
    sense = sense_name(_field(record, "sense", ""))
    return Judgement(*_spelling(record), verdict, sense, _field(record, "by_hand", False))


def _example(record: object) -> ChosenExample:
    if not (text := one_line(_field(record, "text", ""))):
        raise ValueError("an example has no text")
    sense = sense_name(_field(record, "sense", ""))
    return ChosenExample(text, _field(record, "document", ""), sense)


def _spelling(record: object) -> tuple[str, str, str]:
    word, pos = _field(record, "word", ""), _field(record, "pos", "")
    if not fold(word):
        raise ValueError("a word is missing")
    if pos not in PARTS_OF_SPEECH:
        raise ValueError(
            f"'{word[:60]}' has the part of speech '{pos[:60]}', "
            f"which is none of {', '.join(PARTS_OF_SPEECH)}"
        )
    return fold(word), pos, one_line(_field(record, "display", "")) or one_line(word)


def _field(record: object, name: str, default: Any) -> Any:
    value = _checked("a record", record, dict).get(name)
    return default if value is None else _checked(f"'{name}'", value, type(default))


def _checked(what: str, value: object, kind: type) -> Any:
    if not isinstance(value, kind):
        expected = {str: "text", list: "a list", dict: "an object", bool: "true or false"}[kind]
        raise ValueError(f"{what} should be {expected}")
    return storable(value) if isinstance(value, str) else value
