"""The collocates of an entry's near-synonyms, as rows with a count for each word."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .... import ContrastedRelation, EntryWord, Thesaurus, Word
from ...base.evidence import Evidence, in_context
from ...base.tables import Cell, Node
from ...base.wording import as_list_item

ROWS_A_WORD = 3  # in each relation


class NearSynonymRows(NamedTuple):
    words: Sequence[Word]
    groups: list[Node]
    left_out: list[str]  # The words that the corpus has too few uses of.


def near_synonym_rows(thesaurus: Thesaurus, chosen: Sequence[EntryWord]) -> NearSynonymRows:
    words, left_out = dict[str, Word](), []
    for each in chosen:
        if readings := thesaurus.readings(each.corpus_key) if each.corpus_key else []:
            words[readings[0].key] = readings[0]
        else:
            left_out.append(each.display)
    if len(words) < 2:
        return NearSynonymRows((), [], left_out)
    table = thesaurus.contrast([*words.values()], k=ROWS_A_WORD)
    uses = Evidence(table.words, language=thesaurus.settings.language)
    return NearSynonymRows(table.words, [_group(uses, each) for each in table.relations], left_out)


def as_typed(words: Sequence[EntryWord], usual_pos: str) -> str:
    """The words as a list that would be read back as just those."""
    texts = (each.display + f"/{each.pos}" * (each.pos != usual_pos) for each in words)
    return ", ".join(map(as_list_item, texts))


def _count(count: float, column: int, is_typical: bool = False) -> Cell:
    text = f"{count:,}" if count else "·"
    return Cell(count, text, bar=is_typical, tone=column, is_muted=not count, opens_lines=count > 0)


def _group(uses: Evidence, relation: ContrastedRelation) -> Node:
    rows = []
    for row in relation.contexts:
        owners = [word.key == row.typical_of for word in uses.words]
        typical_of = uses.words[owners.index(True)].display if row.typical_of else ""
        cells = row.display, *map(_count, row.counts, range(len(owners)), owners), typical_of
        tip = f"{row.display}: typical of {typical_of}" if typical_of else ""
        rows.append(Node(cells, in_context(uses, relation.relation, row), tip=tip))
    totals = (_count(count, at) for at, count in enumerate(relation.counts))
    title = uses.worded(relation.relation)
    return Node((title, *totals), replace(uses, relation=relation.relation), rows, title)
