"""The sense in which a word is offered, and its usage labels in that sense."""

from typing import NamedTuple

from ...language.spelling import fold
from ...reference.english import english_reference
from ...reference.english_labels import NAMES, english_labels
from ...reference.english_senses import nearest_sense, sense_shares
from ...reference.lexicon_table import Label
from ..sources import Target, WordSources


class Usage(NamedTuple):
    labels: tuple[str, ...]
    sense: int | None


def _labels(
    sources: WordSources, word: str, pos: str, sense: int | None, remarks: tuple[str, ...]
) -> tuple[str, ...]:
    """An English word has its labels whichever reference supplies it."""
    if sources.is_english:
        remarks = english_labels(sources.english.listed_lemma(word, pos), pos, sense) + remarks
    if sources.reference.source == "mythes" and sources.reference.standing(word, pos).is_offensive:
        remarks += (NAMES[Label.OFFENSIVE],)
    return tuple(dict.fromkeys(remarks))


def labels_of(sources: WordSources, word: str, pos: str, sense: int | None) -> tuple[str, ...]:
    """Without a sense, they are those of the word's commonest."""
    return _labels(sources, fold(word), pos, sense, sources.reference.remarks(fold(word), pos))


def usage_for(
    sources: WordSources, word: str, target: Target, at: int | None, is_linked: bool
) -> Usage:
    """For a word that is offered for the target, in the sense at this place of its listing."""
    pos, sense = target.word.pos, None
    listed = None if at is None else target.listing.senses[at]
    number = listed.number if listed else 0
    remarks = sources.reference.remarks(sources.lemma_of(word, pos), pos, target.lemma, number)
    if sources.is_english:
        lemma, other = (sources.english.listed_lemma(w, pos) for w in (word, target.word.word))
        senses = {listed.key: 1.0} if listed and listed.key >= 0 else sense_shares(other, pos)
        # In a thesaurus without tags, the target's part of speech is the likeliest one.
        shared = english_reference().listed_pos(other, pos)
        pos = shared if sense_shares(lemma, shared) else pos
        sense = nearest_sense(lemma, pos, senses, other, is_linked)
    return Usage(_labels(sources, word, pos, sense, remarks), sense)
