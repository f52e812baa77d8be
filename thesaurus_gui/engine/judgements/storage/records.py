"""An entry as JSON, the same in the database and in the file that colleagues exchange."""

from typing import Any

from ...language.spelling import fold
from ...language.tags import PARTS_OF_SPEECH
from ..entries.edits import tidy
from ..entries.entry import (
    MOST_NEAR_SYNONYMS,
    NOT_STORED,
    STATUSES,
    VERDICTS,
    ChosenExample,
    Citation,
    Entry,
    EntryWord,
    Judgement,
    LineTag,
    SenseDetails,
)
from ..entries.text import label_names, one_line, sense_name, storable

# What parsing a damaged or foreign record can raise.
BAD_RECORD = (ValueError, RecursionError)
_OMITTED_IF_EMPTY = (
    "labels",
    "sense_details",
    "status",
    "is_for_one_form",
    "is_as_typed",
    "gloss",
    "is_drafted",
    "tags",
    "citation",
    "near_synonyms",
    "synonym_note",
)


def to_record(entry: Entry) -> dict[str, Any]:
    def stored(part: object) -> dict[str, Any]:
        fields = ((name, value) for name, value in vars(part).items() if name not in NOT_STORED)
        return {
            name: stored(value) if isinstance(value, Citation) else value
            for name, value in fields
            if value or name not in _OMITTED_IF_EMPTY
        }

    record = stored(entry)
    for name in ("judgements", "examples", "sense_details", "tags", "near_synonyms"):
        if name in record:
            record[name] = [*map(stored, record[name])]
    return record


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
            tuple(map(_details, _field(record, "sense_details", []))),
            _one_of("status", STATUSES, record),
            tags=tuple(map(_tag, _field(record, "tags", []))),
            near_synonyms=_near_synonyms(_field(record, "near_synonyms", [])),
            synonym_note=_field(record, "synonym_note", ""),
            is_as_typed=_field(record, "is_as_typed", False),
            is_for_one_form=_field(record, "is_for_one_form", False),
        )
    except ValueError as error:
        raise ValueError(f"in the entry for '{display[:60]}', {error}") from None
    return tidy(entry)


def _one_of(name: str, choices: tuple[str, ...], record: object) -> str:
    if (value := _field(record, name, "")) and value not in choices:
        raise ValueError(f"the {name} '{value[:60]}' is none of {', '.join(choices)}")
    return value


def _judgement(record: object) -> Judgement:
    verdict, sense = _one_of("verdict", VERDICTS, record), sense_name(_field(record, "sense", ""))
    labels = labels_from(_field(record, "labels", []))
    return Judgement(*_spelling(record), verdict, sense, _field(record, "by_hand", False), labels)


def labels_from(stored: object) -> tuple[str, ...]:
    listed = _checked("the labels", stored, list)
    return label_names(_checked("a label", each, str) for each in listed) if listed else ()


def _details(record: object) -> SenseDetails:
    if not (sense := sense_name(_field(record, "sense", ""))):
        raise ValueError("a definition or a note has no sense")
    definition, note = one_line(_field(record, "definition", "")), _field(record, "note", "")
    is_found, gloss = _field(record, "is_found", False), _field(record, "gloss", "")
    labels = labels_from(_field(record, "labels", []))
    return SenseDetails(sense, definition, note, is_found, gloss, labels=labels)


def _near_synonyms(records: list) -> tuple[EntryWord, ...]:
    words = tuple(dict.fromkeys(EntryWord(*_spelling(each)) for each in records))
    if len(words) > MOST_NEAR_SYNONYMS:
        raise ValueError(f"the note on synonyms has more than {MOST_NEAR_SYNONYMS} words")
    return words


def _example(record: object) -> ChosenExample:
    if not (text := one_line(_field(record, "text", ""))):
        raise ValueError("an example has no text")
    sense = sense_name(_field(record, "sense", ""))
    document, is_drafted = _field(record, "document", ""), _field(record, "is_drafted", False)
    citation = _citation(_field(record, "citation", {}))
    return ChosenExample(text, document, sense, is_drafted, citation=citation)


def _citation(record: dict) -> Citation | None:
    parts = [one_line(_field(record, name, "")) for name in ("author", "title", "year") if record]
    return Citation(*parts) if any(parts) else None


def _tag(record: object) -> LineTag:
    line, sense = _field(record, "line", ""), sense_name(_field(record, "sense", ""))
    if not (line and sense):
        raise ValueError("a tag lacks its line or its sense")
    before, node, after = (_field(record, name, "") for name in ("before", "node", "after"))
    document, is_drafted = _field(record, "document", ""), _field(record, "is_drafted", False)
    return LineTag(line, sense, before, node, after, document, is_drafted)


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
    if kind is list and isinstance(value, tuple):
        return value  # `to_record` gives tuples, which only JSON turns into lists.
    if not isinstance(value, kind):
        expected = {str: "text", list: "a list", dict: "an object", bool: "true or false"}[kind]
        raise ValueError(f"{what} should be {expected}")
    return storable(value) if isinstance(value, str) else value
