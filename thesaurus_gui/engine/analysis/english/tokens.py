"""Corrects the English tokens that the tokeniser cuts or spells wrongly."""

import re
from collections.abc import Iterator

import numpy as np

from ...base.arrays import read_only
from ...base.numbering import are_among
from ...base.spans import NOT_ASCII
from ...language.language import english
from ...language.word_tables import dictionary, listed_lemmas
from ..clitics import Tokens
from .tagged_text import places_of

# Abbreviations only before a number, since "no." or "art." may end a sentence.
_BEFORE_NUMBERS = {"p", "no", "nos", "fig", "figs", "ch", "chap", "art", "sec", "para", "op"}
_MENTION = re.compile(rb"@\w{2,30}")
_NUMBER_AFTER_STOP = re.compile(rb"\.\s?\d")


def with_apostrophes(text: np.ndarray) -> np.ndarray:
    """Replaces the accent of "didn´t" by an apostrophe of as many bytes, to keep the offsets."""
    (lead, last), apostrophe = "´".encode(), "ʼ".encode()
    at = np.flatnonzero(text == last)
    if len(at := at[text[at - 1] == lead]):
        text = text.copy()
        text[at - 1], text[at] = apostrophe
    return read_only(text)


def correct_tokens(text: np.ndarray, tokens: Tokens) -> Tokens:
    """Makes one token each of "lov'd", "@some_name" and the "p." of "p. 4", and modernises "ſ".

    The arrays that are given may be changed.
    """
    starts, ends, numbers, spellings = tokens
    if "ſ".encode() in spellings.text.tobytes():
        spellings = spellings.changed(spellings.have(NOT_ASCII), lambda s: s.replace("ſ", "s"))
    kept = np.ones(len(starts), bool)
    new_numbers: dict[str, int] = {}
    for first, last, spelling in [*_runs_to_join(text.data, (starts, ends, numbers, spellings))]:
        if kept[first : last + 1].all():
            numbers[first] = new_numbers.setdefault(spelling, len(spellings) + len(new_numbers))
            ends[first], kept[first + 1 : last + 1] = ends[last], False
    if not new_numbers:
        return starts, ends, numbers, spellings
    return starts[kept], ends[kept], numbers[kept], spellings + new_numbers


def _runs_to_join(text: memoryview, tokens: Tokens) -> Iterator[tuple[int, int, str]]:
    """The first and last token of each, and its spelling."""
    starts, ends, numbers, spellings = tokens
    cues = {"@", "'d", "'D", *_BEFORE_NUMBERS}
    cues |= {case(word) for word in _BEFORE_NUMBERS for case in (str.upper, str.title)}
    places = places_of(are_among(spellings, cues), numbers)
    for at, form in zip(places.tolist(), spellings.take(numbers[places]), strict=True):
        if form == "@":
            if mention := _MENTION.match(text, starts[at]):
                last = np.searchsorted(starts, np.int32(mention.end())) - 1
                yield at, int(last), mention[0].decode()
        elif form.lower() == "'d":
            is_attached = at and ends[at - 1] == starts[at]
            if is_attached and (past := _elided_past(spellings[numbers[at - 1]])):
                yield at - 1, at, past
        elif _NUMBER_AFTER_STOP.match(text, ends[at]):
            yield at, at + 1, f"{form}."


def _elided_past(stem: str) -> str:
    """ "Loved" for the "lov" of "lov'd". Empty where "'d" is "had" or "would": he'd, Mark'd."""
    word = stem.lower()
    if word in english().stop_words or (word != stem and word in dictionary()):
        return ""
    pasts = (f"{stem}ed", f"{stem}d", f"{stem[:-1]}ied", f"{stem}{stem[-1]}ed")
    known = (past for past in pasts if past.endswith("ed") and listed_lemmas(past.lower(), "v"))
    return next(known, "")
