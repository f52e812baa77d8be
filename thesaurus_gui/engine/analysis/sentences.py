"""Finds where sentences start, and puts a marker token before each."""

import numpy as np

from ..base.kernels import kernel
from ..base.numbering import are_among
from ..base.spans import CAPITAL, DIGIT, SMALL, Spans
from ..language.language import Language
from ..store.corpus import DOCUMENT_TYPE, MARKER_TYPES, SENTENCE_TYPE

LONGEST_SENTENCE = 250  # tokens

# The roles that a token can play beside a sentence boundary. An OPENER is a capitalised stop word,
# such as "The", which nearly always starts a sentence. A CLOSER is a closing quote or bracket, and
# a SPACED_CLOSER is one that has a space before it. A PAUSE is a comma, colon or semicolon.
OTHER, LOWER, CAPITALISED, OPENER, CAPITALS, ABBREVIATION, STOP, ELLIPSIS = range(8)
CLOSER, SPACED_CLOSER, PAUSE = range(8, 11)
_MARKERS = len(MARKER_TYPES)
_PUNCTUATION_ROLES = {
    **dict.fromkeys(".!?।॥؟۔。！？։።", STOP),
    **dict.fromkeys("\"')]»«", CLOSER),
    **dict.fromkeys(",;:", PAUSE),
    "…": ELLIPSIS,
}


def sentence_roles(forms: Spans, language: Language) -> np.ndarray:
    """The role of each spelling."""
    stop_words = language.stop_words
    punctuation = _PUNCTUATION_ROLES | dict.fromkeys(language.spaced_closing_quotes, SPACED_CLOSER)

    def role(form: str) -> int:
        if language.has_dotted_ordinals and form[-1:] == "." and form[:-1].isdigit():
            return ABBREVIATION
        if not form[:1].isalpha():
            return ELLIPSIS if form[:2] == ".." else punctuation.get(form[:1], OTHER)
        if form[-1] == ".":
            return ABBREVIATION
        if form[0].islower():
            return LOWER
        if form.isupper():
            return CAPITALS
        return OPENER if form.lower() in stop_words else CAPITALISED

    # Nearly all spellings are plain words or numbers, whose roles are given in bulk.
    is_stop_word = are_among(forms.lowered, stop_words)
    is_name = (forms.kinds == SMALL | CAPITAL) & forms.first(1).have(CAPITAL) & ~is_stop_word
    plain = [forms.kinds == SMALL, is_name, forms.kinds == DIGIT]
    roles = np.select(plain, [LOWER, CAPITALISED, OTHER]).astype(np.uint8)
    others = ~np.any(plain, axis=0)
    roles[others] = [LOWER if f.islower() and f[-1] != "." else role(f) for f in forms.take(others)]
    return roles


@kernel
def mark_sentences(
    text: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    forms: np.ndarray,
    roles: np.ndarray,
    piece_starts: np.ndarray,
    piece_continues: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Returns each token's spelling number, start and length, with the markers put in among them.

    The markers take the first numbers, so the spellings' numbers all move up. A piece is a document
    or, where `piece_continues` says so, a further part of a long one.
    """
    size = 2 * len(forms) + len(piece_starts) + 1
    new_forms, new_starts = np.empty(size, np.int32), np.empty(size, np.int32)
    lengths = np.empty(size, np.uint16)
    out = piece = length = capitals = indent = 0
    previous, stopped, has_lower_case = OTHER, False, False
    for token in range(len(forms) + 1):
        start = starts[token] if token < len(forms) else len(text)
        gap_start = ends[token - 1] if token else 0
        while piece < len(piece_starts) and piece_starts[piece] <= start:
            new_forms[out] = SENTENCE_TYPE if piece_continues[piece] else DOCUMENT_TYPE
            new_starts[out], lengths[out] = piece_starts[piece], 0
            out, piece, length, indent = out + 1, piece + 1, 0, 0
        if token == len(forms):
            break
        role = roles[np.uint32(forms[token])]
        # Most tokens follow a plain word and a space, where no sentence can end.
        is_plain = start - gap_start <= 1 and text[np.uint32(max(start - 1, 0))] != 10
        if not is_plain or stopped or previous == ABBREVIATION or length >= LONGEST_SENTENCE:
            line_breaks = line_start = 0
            for at in range(gap_start, start):
                if text[at] == 10:
                    line_breaks, line_start = line_breaks + 1, at + 1
            boundary = line_breaks > 1 or length >= LONGEST_SENTENCE
            if line_breaks == 1 and role != LOWER:
                # One line break ends a sentence only after a line in capitals, or before an indent.
                is_headline = capitals > 1 and not has_lower_case and role in (CAPITALISED, OPENER)
                boundary |= is_headline or start - line_start > indent + 1
            if line_breaks:
                indent = start - line_start
            spaced = start > gap_start
            if stopped and role not in (PAUSE, STOP, SPACED_CLOSER):
                # A sentence goes on after a quoted exclamation: "Go!" he said.
                goes_on = role == LOWER and previous != STOP
                boundary |= not goes_on and (spaced or role in (CAPITALISED, OPENER))
            boundary |= previous == ABBREVIATION and role == OPENER
            if boundary and length:
                new_forms[out], new_starts[out], lengths[out] = SENTENCE_TYPE, start, 0
                out, length = out + 1, 0
        if not length:
            capitals, stopped, has_lower_case = 0, False, False
        row = np.uint64(out)
        new_forms[row], new_starts[row] = forms[token] + _MARKERS, start
        lengths[row] = min(ends[token] - start, 0xFFFF)
        out, length, previous = out + 1, length + 1, role
        capitals += role == CAPITALS
        has_lower_case |= (role >= LOWER) & (role <= OPENER)
        closes = (role == CLOSER) | (role == SPACED_CLOSER)
        stopped = (role == STOP) | (role == ELLIPSIS) | (stopped & closes)
    new_forms[out], new_starts[out], lengths[out] = DOCUMENT_TYPE, len(text), 0
    return new_forms[: out + 1], new_starts[: out + 1], lengths[: out + 1]
