"""Cuts and joins tokens as a language's folder asks: "qu'|a|-t-il", and the German "3."."""

import re
from functools import cache
from itertools import accumulate

import numpy as np

from ..base.numbering import Numbering, are_among
from ..base.spans import CAPITAL, SMALL, Spans
from ..language.language import Language
from ..language.spelling import fold

# Each token's start and end in bytes and its spelling's number, and then the spellings.
Tokens = tuple[np.ndarray, np.ndarray, np.ndarray, Spans]
_LONGEST_CLITIC_WORD = 100  # characters


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    def any_of(clitics: list[str]) -> str:
        return "|".join(re.escape(each).replace("'", "['’ʼ]") for each in clitics) or "(?!)"

    before, after = any_of([*language.proclitics]), any_of([*language.enclitics])
    return re.compile(f"(?:{before})(?=.)", re.I), re.compile(f"(?<=.)(?:{after})$", re.I)


def _parts(word: str, language: Language) -> list[str]:
    proclitic, enclitic = _patterns(language)
    before, after = [], []
    while len(word) <= _LONGEST_CLITIC_WORD and fold(word) not in language.whole_words:
        if found := proclitic.match(word):
            before.append(found[0])
            word = word[found.end() :]
        elif found := enclitic.search(word):
            after.append(found[0])
            word = word[: found.start()]
        else:
            break
    return [*before, word, *reversed(after)]


def split_clitics(tokens: Tokens, language: Language) -> Tokens:
    """The spellings must be packed, and as they are written, since their lengths give offsets."""
    starts, ends, numbers, written = tokens
    may_be_cut = written.take(~written.are_alphabetic)
    cuts = [
        start + offset
        for start, word in zip(may_be_cut.starts.tolist(), may_be_cut, strict=True)
        for offset in accumulate(len(part.encode()) for part in _parts(word, language)[:-1])
    ]
    edges = (np.sort(np.append(each, cuts)) for each in (written.starts, written.ends))
    parts = Spans(written.text, *edges)
    firsts = np.searchsorted(parts.starts, written.starts)
    sizes = np.diff(firsts, append=len(parts))
    repeats = sizes.take(numbers)
    first_rows = firsts.take(numbers) - (np.cumsum(repeats) - repeats)
    chosen = np.repeat(first_rows, repeats) + np.arange(repeats.sum())
    shifts = np.repeat(starts - written.starts.take(numbers), repeats)
    starts, ends = shifts + parts.starts.take(chosen), shifts + parts.ends.take(chosen)
    numbering = Numbering(parts)
    return starts, ends, numbering.numbers.take(chosen), numbering.distinct.packed()


def join_ordinals(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    """Joins a number of one or two digits to its full stop, so that the sentence goes on.

    Returns the new starts and ends.
    """
    starts, ends, numbers, spellings = tokens
    is_small = spellings.passing(
        lambda form: len(form) < 3 and form.isdigit(), ~spellings.have(SMALL | CAPITAL)
    )
    at = np.flatnonzero(is_small.take(numbers[:-1]))
    at = at[are_among(spellings.take(numbers[at + 1]), ["."]) & (ends[at] == starts[at + 1])]
    return np.delete(starts, at + 1), np.delete(ends, at)
