"""What a file says, as text, before its words are looked up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..judgements import Citation
from .columns import SheetLayout

# What a file may have no place for, named as the kinds of column are.
OPTIONAL_FIELDS = frozenset(
    ("labels", "added", "definition", "sense_note", "named_by", "note", "example", "source")
) | {"sense_labels", "synonym_note"}
_MISTAKES_SHOWN = 5


class Listed(NamedTuple):
    text: str
    verdict: str  # Empty if no person has judged the word.
    pos: str = ""  # Empty if the file does not say.
    labels: tuple[str, ...] = ()
    by_hand: bool = False


class Quoted(NamedTuple):
    text: str
    source: str = ""
    citation: Citation | None = None


@dataclass
class Part:
    """A piece of one sense, such as a row of a sheet. The parts of a headword are combined."""

    headword: str
    pos: str = ""
    sense: str = ""
    words: list[Listed] = field(default_factory=list)
    examples: list[Quoted] = field(default_factory=list)
    definition: str = ""
    sense_note: str = ""
    is_found: bool = False
    note: str = ""
    status: str = ""
    homograph: str = ""  # Tells apart the file's entries that have one spelling.
    sense_labels: tuple[str, ...] = ()
    synonym_note: str = ""
    near_synonyms: list[Listed] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        texts = self.sense, self.definition, self.sense_note, self.note, self.status
        lists = self.words, self.examples, self.sense_labels, self.near_synonyms
        return not (any(lists) or any(texts) or self.synonym_note)


class Remarks:
    """What an import has left out or assumed, counted and named."""

    _MOST_NAMED = 8

    def __init__(self) -> None:
        self._found: dict[str, Counter[str]] = {}

    def say(self, sentence: str) -> None:
        self._found[sentence] = Counter()

    def add(self, what: str, name: str) -> None:
        self._found.setdefault(what, Counter())[" ".join(name.split())[:60]] += 1

    def title(self, number: int, cells: list[str]) -> None:
        self.say(f"Row {number} was taken for a title: {' '.join(cells).strip()[:60]}")

    def unread_column(self, number: int, heading: str, cells: int) -> None:
        name = f"'{heading.lower()}'" if heading else f"number {number}"
        self.say(f"The column {name} was not read. Cells left out: {cells:,}.")

    def sentences(self) -> Iterator[str]:
        for what, names in self._found.items():
            commonest = names.most_common(self._MOST_NAMED)
            listed = "; ".join(name + f" ({n:,} times)" * (n > 1) for name, n in commonest)
            more = "; …" * (len(names) > len(commonest))
            yield f"{what}, {names.total():,} in all: {listed}{more}" if names else what


class Contents(NamedTuple):
    parts: list[Part]
    remarks: Remarks
    # Whether the file's letter case is kept. Otherwise a word gets the corpus's.
    keeps_case: bool
    lacks: frozenset[str] = frozenset()  # The `OPTIONAL_FIELDS` that the format cannot hold.
    layout: SheetLayout | None = None


def refusal(name: str, mistakes: list[str]) -> str:
    """Lists several of a file's mistakes, so that the user can correct them at once."""
    more = len(mistakes) - _MISTAKES_SHOWN
    rest = [f"And {more:,} more."] if more > 0 else []
    return "\n".join([f"Nothing was imported from {name}.", *mistakes[:_MISTAKES_SHOWN], *rest])
