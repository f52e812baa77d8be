"""The uses that a count stands for, and the rows of counts that several jobs show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import add
from typing import TYPE_CHECKING

from ... import Contexts, ThesaurusError, Word, WordSense, plain_relation
from .tables import Cell, Node, as_cell, muted, noted

if TYPE_CHECKING:
    from ... import (
        Clue,
        ComparedContext,
        Concordance,
        ContrastedContext,
        DifferenceRelation,
        Example,
        Line,
        SharedCollocate,
        SharedContext,
        SketchContext,
        Thesaurus,
    )

    ContextRow = (
        SharedContext | SharedCollocate | ComparedContext | ContrastedContext | SketchContext | Clue
    )

DIFFERENCES = 4  # of each kind, in each relation
LARGEST_LOGDICE = 14
MOST_TAGGED = 1_000  # lines at once
SMALLEST_SCALE = 10  # A full bar stands for at least this many uses.

Pair = tuple[Word, Word]


@dataclass(frozen=True)
class Evidence:
    """The uses that Examples and the concordance show."""

    words: tuple[Word, ...]
    relation: str | None = None
    context: str | None = None
    contexts: str | Contexts = "combined"
    display: str = ""
    source: Thesaurus | None = None  # The thesaurus to read from, if not the open one.
    row: ContextRow | None = None  # The row that counts these uses.
    having: str | None = None  # The other word of a pair.
    by_doubt: bool = False  # Whether its word is a sense's guesses, to list the least sure first.
    language: str = field(default="", compare=False)  # The corpus's. It words the relations.

    def worded(self, relation: str) -> str:
        return plain_relation(relation, self.language)


def in_context(uses: Evidence, relation: str, row: ContextRow) -> Evidence:
    """Those of the uses that a row counts."""
    context = f"{row.context}/{row.pos}" if row.pos else row.context
    return replace(uses, relation=relation, context=context, display=row.display, row=row)


def lines_behind(thesaurus: Thesaurus, evidence: Evidence) -> Concordance:
    context, first = (evidence.relation, evidence.row, evidence.contexts), evidence.words[0]
    parts = (thesaurus.lines(each, *context, having=evidence.having) for each in evidence.words)
    lines = reduce(add, parts)
    return lines.by_doubt(first) if evidence.by_doubt and isinstance(first, WordSense) else lines


def ids_to_tag(lines: Sequence[Line] | Sequence[Example], rows: Sequence[int]) -> list[str]:
    if len(rows) > MOST_TAGGED:
        raise ThesaurusError(
            f"That is {len(rows):,} lines, and at most {MOST_TAGGED:,} change at once. "
            "A few tags are enough: the rest follow."
        )
    return list(dict.fromkeys(lines[row].id for row in rows))


def ids_behind(thesaurus: Thesaurus, evidence: Evidence) -> list[str]:
    lines = lines_behind(thesaurus, evidence)
    return ids_to_tag(lines, range(len(lines)))


def facing_bars(counts: tuple[float, float], largest: float) -> tuple[Cell, Cell]:
    """Lengths go by the square root, so that a small count still shows."""
    first, second = (min(count / (largest or 1), 1) ** 0.5 for count in counts)
    return (
        as_cell(counts[0])._replace(bar=-first, is_muted=not counts[0], opens_lines=True),
        as_cell(counts[1])._replace(bar=second, tone=1, is_muted=not counts[1], opens_lines=True),
    )


def compared_row(
    row: ComparedContext, note: str, relation: str, uses: Evidence, largest: float
) -> Node:
    cells = noted(row.display, note), *facing_bars(row.counts, largest)
    return Node(cells, in_context(uses, relation, row))


def difference_groups(
    relations: Sequence[DifferenceRelation], pair: Pair, contexts: str | Contexts, language: str
) -> list[Node]:
    """In each relation: the first word's own contexts, the shared ones, the second's own."""
    groups, uses = [], Evidence(pair, contexts=contexts, language=language)
    for each in relations:
        parts = each.only_first, each.shared, each.only_second
        rows = [row for part in parts for row in part[:DIFFERENCES]]
        largest = max([SMALLEST_SCALE, *(max(row.counts) for row in rows)])
        nodes = [compared_row(row, "", each.relation, uses, largest) for row in rows]
        groups.append(Node((uses.worded(each.relation),), None, nodes, each.relation))
    return groups


def evidence_title(evidence: Evidence) -> str:
    relation = evidence.worded(evidence.relation) if evidence.relation else ""
    title = ": ".join(filter(None, [relation, evidence.display]))
    return "the most doubtful first" if evidence.by_doubt else title


def document_cell(name: str) -> Cell:
    """There is room only for a file's own name, or for the title in "file: title"."""
    file, _, title = name.partition(": ")
    return muted(name)._replace(text=title or file.rpartition("/")[2])
