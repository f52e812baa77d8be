"""Whether an English definition says what a thing is not."""

import re

OPENING = 8  # words. A later "not" mostly narrows the meaning, and does not turn it round.
_NEGATION = re.compile(
    r"\b(not|no|never|without|cannot|unable|incapable|impossible|inability|lack(s|ing)?|devoid"
    r"|absence|opposite of)\b|n't\b"
)


def is_negative(definition: str) -> bool:
    return bool(_NEGATION.search(" ".join(definition.lower().split()[:OPENING])))
