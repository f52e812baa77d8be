"""The senses of a draft, and the entry that they make."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..concordance.examples import Example
from ..judgements.entries.edits import emptied, tidy
from ..judgements.entries.entry import Entry, Judgement, LineTag, SenseDetails
from ..words.word import Word
from .examples import as_chosen

FEWEST_WORDS, MOST_WORDS = 5, 8  # A sense gets its strong choices, within these bounds.
MOST_OPPOSITES = 2


class DraftedSense(NamedTuple):
    name: str
    words: Sequence[Word]
    gloss: str = ""
    example: Example | None = None


def as_draft(head: Entry, senses: Sequence[DraftedSense], tags: Iterable[LineTag] = ()) -> Entry:
    words = (
        Judgement(word.word, word.pos, word.display, sense=each.name)
        for each in senses
        for word in each.words
        if word.word != head.word
    )
    draft = replace(
        emptied(head),
        senses=tuple(each.name for each in senses),
        judgements=tuple(words),
        examples=tuple(as_chosen(each.example, each.name) for each in senses if each.example),
        sense_details=tuple(SenseDetails(e.name, is_found=True, gloss=e.gloss) for e in senses),
        tags=tuple(tags),
    )
    return tidy(draft)
