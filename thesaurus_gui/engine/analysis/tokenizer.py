"""Cuts UTF-8 text into tokens."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import repeat

import numpy as np

from ..base.kernels import kernel

SPACE, PUNCTUATION, APOSTROPHE, HYPHEN, MARK, DIGIT, UPPER, LETTER = range(8)
# An apostrophe inside a word may leave it whole, split off an ending ("did|n't"), or end a
# shortened first word ("l'|histoire").
KEEP_WHOLE, SPLIT_CLITICS, SPLIT_ELISIONS = range(3)
APOSTROPHE_RULES = {"whole": KEEP_WHOLE, "clitics": SPLIT_CLITICS, "elisions": SPLIT_ELISIONS}
_CLASSIFIED = 0x20000  # Characters from here on count as letters: nearly all are ideographs.
# The first byte of a Hebrew letter. A Hebrew acronym has a quotation mark before its last letter.
_HEBREW = 0xD7
_LONGEST_ELISION = 6  # In bytes. So "lorsqu'il" is two words, and "aujourd'hui" is one.
_BLOCK = 4096  # bytes
# The kernels compare bytes with ASCII codes: 32 is a space, 33 !, 34 ", 38 &, 44 a comma, 45 -,
# 46 a full stop, 47 /, 48-57 digits, 58 :, 60 <, 63 ?, 64 @, 73 I, 96 `, and 97-122 a-z.
# `byte | 32` turns a capital into a small letter.


@cache
def character_classes(joiners: str = "") -> np.ndarray:
    """The class of each code point, such as SPACE or LETTER."""
    by_category = {"Lu": UPPER, "Lt": UPPER, "Nd": DIGIT, "Cf": MARK, "Cc": SPACE}
    by_category |= dict.fromkeys(("Ll", "Lm", "Lo"), LETTER)
    by_category |= dict.fromkeys(("Mn", "Mc", "Me"), MARK)
    by_category |= dict.fromkeys(("Zs", "Zl", "Zp"), SPACE)
    characters = np.arange(_CLASSIFIED, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")
    categories = map(unicodedata.category, characters)
    classes = np.fromiter(map(by_category.get, categories, repeat(PUNCTUATION)), np.uint8)
    classes[[*map(ord, "'’ʼ\u05f3")]] = APOSTROPHE  # The last is Hebrew's geresh.
    # Hebrew's maqaf and gershayim, and Catalan's middle dot, join a word's parts as hyphens do.
    classes[[*map(ord, "-\u2010\u2011\u05be\u05f4·" + joiners)]] = HYPHEN
    return classes


def pack_words(words: Iterable[str]) -> np.ndarray:
    """Turns words of up to seven bytes into sorted integers, which a kernel can search."""
    packed = sorted(int.from_bytes(word.encode()) for word in words)
    if packed[-1] >> 56:
        raise ValueError("An abbreviation may have seven bytes at most.")
    return np.array(packed, np.int64)


@kernel
def _character(text: np.ndarray, at: int, classes: np.ndarray) -> tuple[int, int]:
    """The class of the character at a byte offset, and where the next one starts."""
    if at >= len(text):
        return SPACE, at + 1
    lead = np.int64(text[at])
    if lead < 0x80:
        return classes[lead], at + 1
    width = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    point = lead & (0xFF >> (width + 1))
    for offset in range(at + 1, min(at + width, len(text))):
        point = point << 6 | text[offset] & 0x3F
    return (classes[point] if point < _CLASSIFIED else LETTER), at + width


@kernel
def _packed(text: np.ndarray, start: int, end: int, case_bit: int) -> int:
    """The bytes as one integer, or 0 if there are over seven. A `case_bit` of 32 lowers them."""
    value = 0
    for at in range(start, min(end, start + 8, len(text))):
        value = value << 8 | text[at] | case_bit
    return value if end - start < 8 else 0


_CLITICS = tuple(pack_words(("s", "d", "m", "re", "ve", "ll")).tolist())
_SCHEMES = tuple(pack_words(("http", "https", "ftp")).tolist())
_WWW, _NOT, _SLASHES = (int.from_bytes(word) for word in (b"www", b"t", b"://"))


@kernel
def _run_end(text: np.ndarray, at: int, classes: np.ndarray) -> tuple[int, int]:
    """The end of a run of letters, digits and marks, and the class of its last character."""
    last = MARK
    while True:
        while at < len(text) and 97 <= text[at] <= 122:
            at, last = at + 1, LETTER
        kind, following = _character(text, at, classes)
        if kind < MARK:
            return at, last
        at, last = following, kind


@kernel
def _address_end(text: np.ndarray, at: int) -> int:
    """Where a web or mail address ends, leaving out the punctuation after it."""
    while at < len(text) and 32 < text[at] < 127 and text[at] != 34 and text[at] != 60:
        at += 1
    while not (text[at - 1] == 47 or 48 <= text[at - 1] <= 57 or 97 <= text[at - 1] | 32 <= 122):
        if text[at - 1] >= 128:
            break
        at -= 1
    return at


@kernel
def _word_end(
    text: np.ndarray, start: int, classes: np.ndarray, apostrophes: int, abbreviations: np.ndarray
) -> tuple[int, int]:
    """Where the word ends, and where its clitic ("n't") ends. Without one, the two are equal."""
    part = start
    end, last = _run_end(text, start, classes)
    while end < len(text) and text[end] != 32:
        byte = text[end]
        joint, after = _character(text, end, classes)
        kind, _ = _character(text, after, classes)
        if byte == 58 and _packed(text, end, end + 3, 0) == _SLASHES:
            if _packed(text, start, end, 32) in _SCHEMES:
                end = _address_end(text, end)
            break
        if joint == SPACE or kind < DIGIT:
            break
        if byte == 64 or (byte == 46 and _packed(text, start, end, 32) == _WWW):
            end = _address_end(text, end)
            break
        next_end, next_last = _run_end(text, after, classes)
        if joint == APOSTROPHE and apostrophes == SPLIT_CLITICS:
            ending = _packed(text, after, next_end, 32)
            if ending == _NOT and text[end - 1] | 32 == 110 and end - start > 1:
                return end - 1, next_end
            if ending in _CLITICS:
                return end, next_end
        if joint == APOSTROPHE and apostrophes == SPLIT_ELISIONS and end - part <= _LONGEST_ELISION:
            return after, after
        inside_number = last == DIGIT and kind == DIGIT and (44 <= byte <= 47 or byte == 58)
        initials = byte == 46 and end - part <= 2 and next_end - after == 1 and kind != DIGIT
        firm = byte == 38 and last == UPPER and kind == UPPER
        acronym = byte == 34 and last == LETTER and text[after] == _HEBREW and next_end - after == 2
        if not (joint in (HYPHEN, APOSTROPHE) or inside_number or initials or firm or acronym):
            break
        part, end, last = after, next_end, next_last
    # A full stop belongs to the word in "U.S.", an initial other than "I", and an abbreviation.
    if end < len(text) and text[end] == 46 and last != DIGIT:
        dotted = part > start and text[part - 1] == 46
        initial = end - start == 1 and last == UPPER and text[start] != 73
        if dotted or initial or _is_among(_packed(text, start, end, 0), abbreviations):
            end += 1
    return end, end


@kernel
def _is_among(word: int, rising: np.ndarray) -> bool:
    """numba's `np.searchsorted` would have every worker load SciPy's linear algebra first."""
    low, high = 0, len(rising)
    while low < high:
        middle = (low + high) // 2
        if rising[middle] < word:
            low = middle + 1
        else:
            high = middle
    return low < len(rising) and rising[low] == word


@kernel
def find_tokens(
    text: np.ndarray, classes: np.ndarray, apostrophes: int, abbreviations: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Every token's start and end, as byte offsets."""
    starts, ends = np.empty(len(text) + 1, np.int32), np.empty(len(text) + 1, np.int32)
    stops = np.empty(_BLOCK + 1, np.int64)
    found = at = 0
    for block in range(0, len(text) + 1, _BLOCK):
        for index in range(_list_stops(text, block, stops)):
            stop = stops[index]
            byte = text[np.uint64(stop)] if stop < len(text) else 0
            # A short cut for the commonest case: ASCII letters, and then a space or a comma.
            if at <= stop and (byte == 32) | (byte == 44):
                starts[np.uint64(found)], ends[np.uint64(found)] = at, stop
                found += stop > at
                starts[np.uint64(found)], ends[np.uint64(found)] = stop, stop + 1
                found, at = found + (byte == 44), stop + 1
                continue
            while at <= stop and at < len(text):
                kind, end = _character(text, at, classes)
                if kind >= DIGIT:
                    end, clitic_end = _word_end(text, at, classes, apostrophes, abbreviations)
                    if clitic_end > end:
                        starts[found], ends[found] = at, end
                        found, at, end = found + 1, end, clitic_end
                elif text[at] in (33, 45, 46, 63, 96):
                    while end < len(text) and text[end] == text[at]:
                        end += 1  # "--" and "..." are one token each.
                starts[found], ends[found] = at, min(end, len(text))
                found, at = found + (kind not in (SPACE, MARK)), end
    return starts[:found], ends[:found]


@kernel
def _list_stops(text: np.ndarray, block: int, stops: np.ndarray) -> int:
    """Lists the offsets in a block that hold no ASCII letter, and returns how many there are.

    It is branchless, since the processor could not predict where each word ends.
    """
    size = np.uint64(0)
    for at in range(np.uint64(block), np.uint64(min(block + _BLOCK, len(text)))):
        stops[size] = at
        size += np.uint64(np.uint8((text[at] | 32) - 97) >= 26)
    stops[size] = len(text)
    return int(np.int64(size)) + (block + _BLOCK > len(text))
