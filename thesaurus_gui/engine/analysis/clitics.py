"""Cuts and joins tokens as a language's folder asks: "qu'|a|-t-il", and the German "3."."""

import re
from functools import cache

import numpy as np

from ..language.language import Language
from ..language.spelling import fold

# Each token's start and end in bytes and its spelling's number, and then the spellings.
Tokens = tuple[np.ndarray, np.ndarray, np.ndarray, list[str]]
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
    """The spellings must be as they are written in the text, since their lengths give offsets."""
    starts, ends, numbers, written = tokens
    parts = [[word] if word.isalpha() else _parts(word, language) for word in written]
    new_numbers: dict[str, int] = {}
    rows = []  # For each part: its number, and its start and end within its word.
    for word in parts:
        end = 0
        for part in word:
            start, end = end, end + len(part.encode())
            rows.append((new_numbers.setdefault(part, len(new_numbers)), start, end))
    sizes = np.fromiter(map(len, parts), np.int32, len(parts))
    repeats = sizes[numbers]
    first_rows = (np.cumsum(sizes) - sizes)[numbers] - (np.cumsum(repeats) - repeats)
    chosen = np.repeat(first_rows, repeats) + np.arange(repeats.sum())
    columns = np.array(rows, np.int32).reshape(-1, 3).T
    word_starts = np.repeat(starts, repeats)
    starts, ends = word_starts + columns[1][chosen], word_starts + columns[2][chosen]
    return starts, ends, columns[0][chosen].astype(numbers.dtype), list(new_numbers)


def join_ordinals(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    """Gives a number of one or two digits its full stop, which then ends no sentence.

    Returns the new starts and ends.
    """
    starts, ends, numbers, spellings = tokens
    small = [number for number, form in enumerate(spellings) if len(form) < 3 and form.isdigit()]
    if not small or "." not in spellings:
        return starts, ends
    at = np.flatnonzero(numbers[1:] == spellings.index("."))
    at = at[np.isin(numbers[at], small) & (ends[at] == starts[at + 1])]
    return np.delete(starts, at + 1), np.delete(ends, at)
