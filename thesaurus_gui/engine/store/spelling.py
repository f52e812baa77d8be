"""Compresses the stored text by omitting tokens that are spelt as their types, and restores it.

Each token owns the bytes from its start to that of the next. Nearly always those are its type's
form, perhaps with one space. Only the other tokens' bytes are kept as text.
"""

import numpy as np

from ..base.kernels import kernel, kernel_or

BARE, SPACED, WRITTEN_OUT = range(3)
_TAB, _SPACE = b"\t "


@kernel
def leave_out(
    tokens: np.ndarray,
    spacing: np.ndarray,
    text: np.ndarray,
    starts: np.ndarray,
    lengths: np.ndarray,
    types: np.ndarray,
    breaks: np.ndarray,
) -> int:
    """Rewrites `spacing`, `text`, `starts` and `lengths` in place, and returns the text's length.

    `starts` must rise, and lie within the text. The types are lines, with line feeds at `breaks`.
    The first and last token stay written out, since their bytes may go on in the next piece.
    """
    size = starts[0]
    reached = len(text) + 1  # Where the token before ends. Those of a contraction overlap.
    for at in range(len(tokens)):
        start, length = starts[at], np.int64(lengths[at])
        span = (starts[at + 1] if at + 1 < len(tokens) else len(text)) - start
        form, end = breaks[np.uint32(tokens[at])] + 1, breaks[np.uint32(tokens[at]) + 1]
        is_form = spacing[at] == WRITTEN_OUT and reached <= start and at + 1 < len(tokens)
        is_form = is_form and form + length < end and types[form + length] == _TAB
        is_form = is_form and (
            span == length or (span == length + 1 and text[start + length] == _SPACE)
        )
        for offset in range(length if is_form else 0):
            byte = types[np.uint64(form + offset)]
            is_form &= (text[np.uint64(start + offset)] == byte) & (byte != _TAB)
        starts[at], reached = size, start + length
        if is_form:
            spacing[at], lengths[at] = span - length, 0
        else:
            for offset in range(span):
                text[size + offset] = text[start + offset]
            size += span
    return size


def _put_back_plainly(
    tokens: np.ndarray,
    spacing: np.ndarray,
    text: np.ndarray,
    starts: np.ndarray,
    last_length: int,
    types: np.ndarray,
    breaks: np.ndarray,
) -> np.ndarray:
    offsets = (starts - starts[:1]).tolist()
    ends = [*offsets[1:], sum(offsets[-1:]) + last_length]
    lines = zip((breaks[tokens] + 1).tolist(), breaks[tokens + 1].tolist(), strict=True)
    parts, read, last = [], 0, len(tokens) - 1
    for at, (kind, line) in enumerate(zip(spacing.tolist(), lines, strict=True)):
        if at == last and last_length < 0:
            break
        if kind == WRITTEN_OUT:
            parts.append(text.data[read : (read := max(read, ends[at]))].tobytes())
        else:
            form = types.data[slice(*line)].tobytes().partition(b"\t")[0]
            parts.append(form + b" " * (kind == SPACED and at < last))
    return np.frombuffer(b"".join(parts), np.uint8)


@kernel_or(_put_back_plainly)
def put_back(
    tokens: np.ndarray,
    spacing: np.ndarray,
    text: np.ndarray,
    starts: np.ndarray,
    last_length: int,
    types: np.ndarray,
    breaks: np.ndarray,
) -> np.ndarray:
    """The text from the start of the first token to the end of the last.

    `text` begins at the first token's start. If `last_length` is negative, the last is left out.
    """
    room = len(text)
    for token in tokens:
        room += breaks[token + 1] - breaks[token]
    written, size, read = np.empty(room, np.uint8), 0, 0
    for at in range(len(tokens) - (last_length < 0)):
        is_last = at == len(tokens) - 1
        if spacing[at] == WRITTEN_OUT:
            end = starts[at] + last_length if is_last else starts[at + 1]
            while read < min(end - starts[0], len(text)):
                written[size] = text[read]
                size, read = size + 1, read + 1
            continue
        for offset in range(breaks[tokens[at]] + 1, breaks[tokens[at] + 1]):
            if types[offset] == _TAB:
                break
            written[size] = types[offset]
            size += 1
        if spacing[at] == SPACED and not is_last:
            written[size] = _SPACE
            size += 1
    return written[:size]
