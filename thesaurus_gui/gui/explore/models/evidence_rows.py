"""Explanations, differences and senses as rows that lead to their sentences."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass

from .... import (
    PARTS_OF_SPEECH,
    DifferenceRelation,
    Explanation,
    Sense,
    SharedCollocate,
    SharedContext,
    SharedRelation,
    Word,
    plain_relation,
)
from ...base.evidence import SMALLEST_SCALE, Evidence, compared_row, facing_bars, in_context
from ...base.tables import Cell, Node, muted, noted, percentage, quoted
from ...base.wording import about_word, counted

CONTEXTS_AT_FIRST = 4
COLLOCATES_AT_FIRST = 8
CONTEXTS_IN_FULL = 200
OPENS_LINES = "Click a count to open its lines in the concordance."
_ONLY_ONE = 12
_CLUES_AT_FIRST = 2


@dataclass(frozen=True)
class More:
    """The "and 9 more…" row, which opens the rest of its group."""

    group: str


FURTHER, THIN = More("further collocates"), More("thin collocates")


def _collocate_group(collocate: SharedCollocate, name: str, uses: Evidence, largest: float) -> Node:
    """Its own row has the counts of its leading relation, and the share of all of them."""
    rows = [
        Node(
            (plain_relation(u.relation), *facing_bars(u.counts, largest), percentage(u.share)),
            in_context(uses, u.relation, collocate),
        )
        for u in collocate.uses
    ]
    (relation, *counts, _), others = rows[0].cells, len(rows) - 1
    title = noted(name, f"{relation}, +{others}" if others else str(relation))
    tip = f"{name}: {relation}."
    tip += f" The share includes {counted(others, 'more relation')}." if others else ""
    cells = title, *counts, percentage(collocate.share)
    return Node(cells, rows[0].item, rows, f"{tip}\n{OPENS_LINES}")


def _thin_rows(whole: Explanation, uses: Evidence) -> list[Node]:
    """The shared contexts that belong to no well-attested collocate, largest share first."""
    attested = {(use.relation, each.filler) for each in whole.collocates for use in each.uses}
    every = ((each.relation, row) for each in whole.relations for row in each.contexts)
    thin = [(relation, row) for relation, row in every if (relation, row.filler) not in attested]
    thin.sort(key=lambda each: -each[1].share)

    def node(relation: str, row: SharedContext) -> Node:
        title = noted(row.display, plain_relation(relation))
        cells = title, *facing_bars(row.counts, SMALLEST_SCALE), percentage(row.share)
        return Node(cells, in_context(uses, relation, row))

    rows = [node(*each) for each in thin[:CONTEXTS_IN_FULL]]
    if rest := thin[CONTEXTS_IN_FULL:]:
        share = percentage(sum(row.share for _, row in rest))
        rows.append(Node((muted(f"and {counted(len(rest), 'smaller one')}"), None, None, share)))
    return rows


def collocate_groups(
    explanation: Explanation, uses: Evidence, length: int, shows_thin: bool
) -> list[Node]:
    """So many well-attested collocates, and the rest folded. The groups' shares add up to 1.

    With `shows_thin`, the explanation must list everything.
    """
    listed, unlisted = explanation.collocates[:length], explanation.collocates[length:]
    largest = max([SMALLEST_SCALE, *(max(each.uses[0].counts) for each in listed)])
    spellings = Counter(each.display for each in listed)

    def name(each: SharedCollocate) -> str:
        is_doubtful = spellings[each.display] > 1 and each.pos in PARTS_OF_SPEECH
        return f"{each.display}/{each.pos}" if is_doubtful else each.display

    groups = [_collocate_group(each, name(each), uses, largest) for each in listed]
    if further := explanation.further.count + len(unlisted):
        share = percentage(explanation.further.share + sum(each.share for each in unlisted))
        tip = "Each word has these at least twice in the same relation."
        title = muted(f"{further:,} more well attested…")
        groups.append(Node((title, None, None, share), FURTHER, tip=tip))
    if thin := explanation.thin.count:
        rows = _thin_rows(explanation, uses) if shows_thin else []
        tip = "One of the two words has each of these only once in any relation."
        title = muted(f"{thin:,} thinly attested" + "…" * (not shows_thin))
        cells = title, None, None, percentage(explanation.thin.share)
        groups.append(Node(cells, None if shows_thin else THIN, rows, tip))
    return groups


def relation_groups(
    explanation: Explanation, uses: Evidence, in_full: set[str], grammar: Container[str]
) -> list[Node]:
    """The relations of the `grammar` come first, as they say more than that a word is near."""

    def group(relation: SharedRelation) -> Node:
        is_whole = relation.relation in in_full
        listed = relation.contexts[: CONTEXTS_IN_FULL if is_whole else CONTEXTS_AT_FIRST]
        largest = max(SMALLEST_SCALE, *(max(row.counts) for row in listed))
        rows = [
            Node(
                (row.display, *facing_bars(row.counts, largest), percentage(row.share)),
                in_context(uses, relation.relation, row),
            )
            for row in listed
        ]
        if rest := relation.total - len(rows):
            share = percentage(relation.share - sum(row.share for row in listed))
            more = None if is_whole else More(relation.relation)
            rows.append(Node((muted(f"and {rest:,} more…"), None, None, share), more))
        cells = plain_relation(relation.relation), None, None, percentage(relation.share)
        tip = f"{relation.relation}: {counted(relation.total, 'shared context')}"
        return Node(cells, None, rows, tip)

    ordered = sorted(
        explanation.relations, key=lambda r: r.relation.partition(":")[0] not in grammar
    )
    return list(map(group, ordered))


def only_one_groups(relations: Sequence[DifferenceRelation], uses: Evidence) -> list[Node]:
    """Each word's strongest contexts that the other lacks, whatever their relation."""
    groups = []
    for side, word in enumerate(uses.words):
        own = [(r.relation, row) for r in relations for row in (r.only_first, r.only_second)[side]]
        own = sorted(own, key=lambda each: (max(each[1].counts) < 2, -sum(each[1].scores)))
        own = own[:_ONLY_ONE]
        largest = max((max(row.counts) for _, row in own), default=1)
        rows = [compared_row(row, plain_relation(name), name, uses, largest) for name, row in own]
        groups += [Node((f"Only {word.display}",), None, rows)] if rows else []
    return groups


def sense_groups(senses: Sequence[Sense], word: Word, in_full: set[str]) -> list[Node]:
    def link(text: str) -> Cell:
        return muted(text)._replace(opens_lines=True)

    def group(number: int, sense: Sense) -> Node:
        clues = [
            Node(
                (
                    f"{plain_relation(c.relation)}: {c.display}",
                    link(f"clue, {counted(c.count, 'use')}"),
                ),
                in_context(Evidence((word,)), c.relation, c),
            )
            for c in sense.clues
        ]
        examples = [Node((quoted(each), muted(each.document)), each) for each in sense.examples]
        names = ", ".join(each.display for each in sense.neighbors)
        if sense.label in in_full or len(senses) == 1:
            words = [Node((w.display, link(about_word(w))), w) for w in sense.neighbors]
            rows = [*words, *clues, *examples]
        else:
            summary = Node((names, muted("show all…")), More(sense.label))
            rows = [summary, *clues[:_CLUES_AT_FIRST], *examples[:1]]
        size = counted(len(sense.neighbors), "neighbour")
        if sense.count is not None and sense.share is not None:
            size = f"≈ {counted(sense.count, 'use')}, {sense.share:.0%}"
        title = f"{number}. {sense.label}"
        return Node((title, link(size) if sense.word else muted(size)), sense.word, rows, names)

    return [group(number, sense) for number, sense in enumerate(senses, 1)]
