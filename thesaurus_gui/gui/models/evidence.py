"""Explanations, sketches, differences and senses as rows that lead to their sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

from ... import (
    Clue,
    ComparedContext,
    Contexts,
    DifferenceRelation,
    Explanation,
    Sense,
    SharedContext,
    SharedRelation,
    SketchContext,
    SketchRelation,
    Word,
    plain_relation,
)
from .session import Evidence
from .tables import Cell, Node, as_cell, muted, percentage, quoted
from .wording import about_word, counted

CONTEXTS_AT_FIRST = 4
DIFFERENCES = 4  # of each kind, in each relation
LARGEST_LOGDICE = 14
_ONLY_ONE = 12
_SMALLEST_SCALE = 10  # A full bar stands for at least this many uses.
_CLUES_AT_FIRST = 2

Pair = tuple[Word, Word]


@dataclass(frozen=True)
class More:
    """The "and 9 more…" row, which opens the rest of its group."""

    group: str


def _evidence(
    words: tuple[Word, ...],
    relation: str,
    row: SharedContext | ComparedContext | SketchContext | Clue,
    contexts: str | Contexts = "combined",
) -> Evidence:
    context = f"{row.context}/{row.pos}" if row.pos else row.context
    return Evidence(words, relation, context, contexts, row.display)


def _facing_bars(counts: tuple[float, float], largest: float) -> tuple[Cell, Cell]:
    """Lengths go by the square root, so that a small count still shows."""
    first, second = ((count / (largest or 1)) ** 0.5 for count in counts)
    return (
        as_cell(counts[0])._replace(bar=-first, is_muted=not counts[0]),
        as_cell(counts[1])._replace(bar=second, tone=1, is_muted=not counts[1]),
    )


def why_groups(
    explanation: Explanation, pair: Pair, contexts: Contexts, in_full: set[str]
) -> list[Node]:
    def group(relation: SharedRelation) -> Node:
        listed = relation.contexts[: None if relation.relation in in_full else CONTEXTS_AT_FIRST]
        largest = max(_SMALLEST_SCALE, *(max(row.counts) for row in listed))
        rows = [
            Node(
                (row.display, *_facing_bars(row.counts, largest), percentage(row.share)),
                _evidence(pair, relation.relation, row, contexts),
            )
            for row in listed
        ]
        if rest := relation.total - len(rows):
            more = None if relation.relation in in_full else More(relation.relation)
            rows.append(Node((muted(f"and {rest:,} more…"),), more))
        cells = plain_relation(relation.relation), None, None, percentage(relation.share)
        tip = f"{relation.relation}: {counted(relation.total, 'shared context')}"
        return Node(cells, None, rows, tip)

    return list(map(group, explanation.relations))


def _compared(
    row: ComparedContext,
    title: str,
    relation: str,
    pair: Pair,
    largest: float,
    contexts: str | Contexts,
) -> Node:
    return Node(
        (title, *_facing_bars(row.counts, largest)), _evidence(pair, relation, row, contexts)
    )


def only_one_groups(
    relations: Sequence[DifferenceRelation], pair: Pair, contexts: Contexts
) -> list[Node]:
    """Each word's strongest contexts that the other lacks, whatever their relation."""
    groups = []
    for side, word in enumerate(pair):
        own = [(r.relation, row) for r in relations for row in (r.only_first, r.only_second)[side]]
        own = sorted(own, key=lambda each: (max(each[1].counts) < 2, -sum(each[1].scores)))
        own = own[:_ONLY_ONE]
        largest = max((max(row.counts) for _, row in own), default=1)
        rows = [
            _compared(row, f"{row.display} ({plain_relation(name)})", name, pair, largest, contexts)
            for name, row in own
        ]
        groups += [Node((f"Only {word.display}",), None, rows)] if rows else []
    return groups


def difference_groups(
    relations: Sequence[DifferenceRelation], pair: Pair, contexts: str | Contexts = "combined"
) -> list[Node]:
    """In each relation: the first word's own contexts, the shared ones, the second's own."""
    groups = []
    for each in relations:
        parts = each.only_first, each.shared, each.only_second
        rows = [row for part in parts for row in part[:DIFFERENCES]]
        largest = max([_SMALLEST_SCALE, *(max(row.counts) for row in rows)])
        nodes = [_compared(r, r.display, each.relation, pair, largest, contexts) for r in rows]
        groups.append(Node((plain_relation(each.relation),), None, nodes, each.relation))
    return groups


def sketch_groups(relations: Sequence[SketchRelation], word: Word) -> list[Node]:
    def node(relation: str, row: SketchContext) -> Node:
        strength = Cell(row.score, f"{row.score:.1f}", True, row.score / LARGEST_LOGDICE)
        cells = row.display, row.count, row.documents, strength
        return Node(cells, _evidence((word,), relation, row))

    return [
        Node(
            (plain_relation(each.relation), each.count),
            Evidence((word,), each.relation),
            [node(each.relation, row) for row in each.contexts],
            each.relation,
        )
        for each in relations
    ]


def sense_groups(senses: Sequence[Sense], word: Word, in_full: set[str]) -> list[Node]:
    def group(number: int, sense: Sense) -> Node:
        clues = [
            Node(
                (f"{plain_relation(c.relation)}: {c.display}", muted("clue")),
                _evidence((word,), c.relation, c),
            )
            for c in sense.clues
        ]
        examples = [Node((quoted(each), muted(each.document)), each) for each in sense.examples]
        names = ", ".join(each.display for each in sense.neighbors)
        if sense.label in in_full or len(senses) == 1:
            words = [Node((w.display, muted(about_word(w))), w) for w in sense.neighbors]
            rows = [*words, *clues, *examples]
        else:
            summary = Node((names, muted("show all…")), More(sense.label))
            rows = [summary, *clues[:_CLUES_AT_FIRST], *examples[:1]]
        size = muted(counted(len(sense.neighbors), "neighbour"))
        return Node((f"{number}. {sense.label}", size), None, rows, names)

    return [group(number, sense) for number, sense in enumerate(senses, 1)]
