"""Runs a regular expression over the distinct values of an attribute.

RE2 takes time in proportion to the text whatever the expression, so none can hang the program.
"""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from ..base.arrays import Strings, cut_runs
from .character_classes import for_any_script, has_boundaries, padded

LARGEST_PROGRAM = 100_000  # instructions of a compiled expression
_WORK_AT_ONCE = 2**27  # Bytes times instructions: a bound on the time between two checkpoints.
_MEMORY = 2**25
_AFFIXES = re.compile(r"([\w-]*)\.\*([\w-]*)")


def _with_affixes(expression: str, values: Strings) -> np.ndarray | None:
    """The numbers of the values that match an expression such as "un.*able" or ".*ing".

    These are the commonest expressions, and match thousands of values. Comparing their bytes is
    far quicker than a call to RE2 for each match. Any other expression gets None.
    """
    if not (affixes := _AFFIXES.fullmatch(expression)):
        return None
    prefix, suffix, breaks = affixes[1].encode(), affixes[2].encode(), values.lines()[1]
    found = np.flatnonzero(np.diff(breaks) > len(prefix) + len(suffix))
    for offset, byte in enumerate(prefix, 1):
        found = found[values.data[breaks[found] + offset] == byte]
    for offset, byte in enumerate(suffix, -len(suffix)):
        found = found[values.data[breaks[found + 1] + offset] == byte]
    return found


def _compiled(expression: str, ignores_case: bool) -> Any:
    """Matches whole lines."""
    import re2

    options = re2.Options()
    options.case_sensitive, options.max_mem = not ignores_case, _MEMORY
    options.never_nl, options.never_capture, options.log_errors = True, True, False
    try:
        re2.compile(expression.replace(r"\Z", r"\z").encode(), options)  # Refuses "a)(b".
        compiled = re2.compile(f"(?m)^(?:{for_any_script(expression)})$".encode(), options)
    except re2.error as error:
        if re.search(r"\(\?<?[=!]|\\[1-9]", expression):
            raise ValueError("look-arounds and back-references are not supported") from None
        reason = error.args[0]
        raise ValueError(reason if isinstance(reason, str) else reason.decode()) from None
    if compiled.programsize > LARGEST_PROGRAM:
        raise ValueError("it is too large; use smaller repetitions")
    return compiled


def matching_values(
    expression: str, ignores_case: bool, values: Strings, checkpoint: Callable[[], None]
) -> np.ndarray:
    """The numbers of the values that match. `checkpoint` is called often, to allow a cancel.

    Raises ValueError, with the reason, for an expression that is wrong.
    """
    if not ignores_case and (found := _with_affixes(expression, values)) is not None:
        return found
    compiled = _compiled(expression, ignores_case)
    if has_boundaries(expression):
        text = padded(values.lines()[0].decode(errors="replace")).encode()
        values = Strings(np.frombuffer(text, np.uint8))
    lines, breaks = values.lines()
    starts: list[int] = []
    for first, end in cut_runs(breaks, _WORK_AT_ONCE // compiled.programsize):
        checkpoint()
        matches = compiled.finditer(lines, int(breaks[first]) + 1, int(breaks[end]))
        starts += [match.start() for match in matches]
    return np.searchsorted(breaks, np.array(starts, int)) - 1
