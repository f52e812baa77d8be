"""Explanations, differences and senses as rows that lead to their sentences."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .... import (
    PARTS_OF_SPEECH,
    ComparedContext,
    DifferenceRelation,
    Explanation,
    Folded,
    SharedCollocate,
    SharedContext,
    SharedRelation,
    Word,
)
from ...base.evidence import SMALLEST_SCALE, Evidence, compared_row, facing_bars, in_context
from ...base.tables import Cell, Node, muted, noted, percentage, quoted
from ...base.wording import about_word, counted

if TYPE_CHECKING:
    from .... import Sense

CONTEXTS_AT_FIRST = 4
COLLOCATES_AT_FIRST = 8
ONLY_ONE_AT_FIRST = 12
OPENS_LINES = "Click a count to open its lines in the concordance."
_CLUES_AT_FIRST = 2
# For each kind of folded row, in the order in which they are listed: its name, and what it is.
_KINDS: dict[str | None, tuple[str, str]] = {
    "content": ("other", "Content words with smaller shares."),
    "thin": (
        "thinly attested one",
        "One of the two words has each of these only once in any relation.",
    ),
    "repeated": ("repeat", "These words are listed in another relation, where they count more."),
    "function": ("function word", "Words such as “the” and “of”, numbers and punctuation."),
}


@dataclass(frozen=True)
class More:
    """The "and 9 more…" row, which opens more of its group."""

    group: str


# How many more rows the user has asked for, by the group of each `More`.
Unfolded = Mapping[str, int]


def _fold_title(folded: Sequence[Folded]) -> str:
    if folded[0].kind == "content":
        return f"and {sum(each.count for each in folded):,} more"
    return ", ".join(counted(each.count, _KINDS[each.kind][0]) for each in folded)


def _fold(more: More, folded: Sequence[Folded]) -> Node:
    def about(each: Folded) -> str:
        name, meaning = _KINDS[each.kind]
        return f"{counted(each.count, name)}, {percentage(each.share).text}. {meaning}"

    share = percentage(sum(each.share for each in folded))
    cells = muted(f"{_fold_title(folded)}…"), None, None, share
    return Node(cells, more, tip="\n".join(map(about, folded)))


def _folded(rows: Sequence[SharedContext | SharedCollocate]) -> tuple[Folded, ...]:
    shares: dict[Any, list[float]] = defaultdict(list)
    for row in rows:
        shares[row.kind].append(row.share)
    return tuple(Folded(len(each), sum(each), kind) for kind, each in shares.items())


def _collocate_group(collocate: SharedCollocate, name: str, uses: Evidence, largest: float) -> Node:
    """Its own row has the counts of its leading relation, and the share of all of them."""
    rows = [
        Node(
            (uses.worded(u.relation), *facing_bars(u.counts, largest), percentage(u.share)),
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


def collocate_groups(
    brief: Explanation, whole: Explanation, uses: Evidence, unfolded: Unfolded
) -> list[Node]:
    """The leading collocates, and a fold for each kind of the rest. The shares add up to 1.

    If anything is unfolded, `whole` must list everything.
    """
    rest = whole.leading[len(brief.leading) :]
    parts: list[SharedCollocate | Folded] = [*brief.leading]
    for folded in brief.folded:
        of_kind, length = [c for c in rest if c.kind == folded.kind], unfolded.get(str(folded.kind))
        parts += [*of_kind[:length], *_folded(of_kind[length:])] if length else [folded]
    listed = [each for each in parts if isinstance(each, SharedCollocate)]
    largest = max([SMALLEST_SCALE, *(max(each.uses[0].counts) for each in listed)])
    spellings = Counter(each.display for each in listed)

    def group(each: SharedCollocate | Folded) -> Node:
        if isinstance(each, Folded):
            return _fold(More(str(each.kind)), [each])
        is_doubtful = spellings[each.display] > 1 and each.pos in PARTS_OF_SPEECH
        name = f"{each.display}/{each.pos}" if is_doubtful else each.display
        return _collocate_group(each, name, uses, largest)

    return list(map(group, parts))


def relation_groups(
    brief: Explanation, whole: Explanation, uses: Evidence, unfolded: Unfolded
) -> list[Node]:
    """Grammar comes first, as it says more than that a word is near. `whole` is as above."""
    everything = {each.relation: each.leading for each in whole.relations}

    def group(relation: SharedRelation) -> Node:
        name, listed, folded = relation.relation, relation.leading, relation.folded
        if name in unfolded:
            length = len(listed) + unfolded[name]
            listed, folded = everything[name][:length], _folded(everything[name][length:])
        largest = max([SMALLEST_SCALE, *(max(row.counts) for row in listed)])
        rows = [
            Node(
                (
                    noted(row.display, "repeat" * (row.kind == "repeated")),
                    *facing_bars(row.counts, largest),
                    percentage(row.share),
                ),
                in_context(uses, name, row),
            )
            for row in listed
        ]
        rows += [_fold(More(name), folded)] if folded else []
        title: str | Cell = uses.worded(name)
        if not relation.leading:
            title = noted(uses.worded(name), "folded")
        cells = title, None, None, percentage(relation.share)
        return Node(cells, None, rows, f"{name}: {counted(relation.total, 'shared context')}")

    ordered = sorted(brief.relations, key=lambda each: (not each.leading, not each.is_grammatical))
    return list(map(group, ordered))


def only_one_groups(
    relations: Sequence[DifferenceRelation],
    named: Container[str],
    uses: Evidence,
    unfolded: Unfolded,
) -> list[Node]:
    """Each word's strongest content words that the other lacks, each in its best relation.

    Those that are already `named` as shared are folded too.
    """

    def kind(row: ComparedContext) -> str:
        return "repeated" if row.kind == "content" and row.context in named else row.kind

    def rank(each: tuple[str, ComparedContext]) -> tuple[int, bool, float]:
        _, row = each
        return [*_KINDS].index(kind(row)), max(row.counts) < 2, -sum(row.scores)

    groups = []
    for side, word in enumerate(uses.words):
        own = [(r.relation, row) for r in relations for row in (r.only_first, r.only_second)[side]]
        own.sort(key=rank)
        more = More(f"only {side}")
        length = sum(kind(row) == "content" for _, row in own[:ONLY_ONE_AT_FIRST])
        listed = own[: length + unfolded.get(more.group, 0)]
        largest = max([SMALLEST_SCALE, *(max(row.counts) for _, row in listed)])
        rows = [compared_row(row, uses.worded(name), name, uses, largest) for name, row in listed]
        rows += [Node((muted("more…"),), more)] if len(listed) < len(own) else []
        groups += [Node((f"Only {word.display}",), None, rows)] if rows else []
    return groups


def sense_groups(
    senses: Sequence[Sense], word: Word, in_full: set[str], language: str
) -> list[Node]:
    uses = Evidence((word,), language=language)

    def link(text: str) -> Cell:
        return muted(text)._replace(opens_lines=True)

    def group(number: int, sense: Sense) -> Node:
        clues = [
            Node(
                (
                    f"{uses.worded(c.relation)}: {c.display}",
                    link(f"clue, {counted(c.count, 'use')}"),
                ),
                in_context(uses, c.relation, c),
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
