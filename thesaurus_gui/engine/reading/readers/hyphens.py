"""Hyphens at the end of a line, which may or may not belong to the word."""

import re
from collections import Counter

from ..searching import replaced_at

_BREAK = re.compile(r"-(?<=[^\W\d]-)[ \t]*\n")  # It begins with "-" because that is quick to find.
_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-[ \t]*\n[ \t]*([^\W\d]+)")
_SCANNED_BREAK = re.compile(
    r"¬(?<=[^\W\d]¬)\s{0,80}(?=[^\W\d])|[⸗\xad](?<=[^\W\d].)[ \t]*\n[ \t]*(?=[^\W\d])"
)
_WORD = re.compile(r"\w+(?:-\w+)*")


def join_scanned_words(text: str) -> str:
    """Rejoins the words broken by a sign that is never part of a word, such as OCR's "¬"."""
    return replaced_at(_SCANNED_BREAK, "", text, "¬⸗\xad")


def join_broken_words(text: str) -> str:
    """Removes the line break from each word that is broken over two lines.

    The hyphen goes too ("capabilities"), unless it belongs to the word ("price-determining"). The
    spelling elsewhere in the text decides that, and failing this an English dictionary.
    """
    if not _BREAK.search(text):
        return text
    seen = Counter(_WORD.findall(text.lower()))

    def rejoin(match: re.Match[str]) -> str:
        first, second = match.groups()
        joined, hyphenated = first + second, f"{first}-{second}"
        if seen[joined.lower()] != seen[hyphenated.lower()]:
            return max(joined, hyphenated, key=lambda spelling: seen[spelling.lower()])
        if second[0].isupper() != first[-1].isupper():
            return hyphenated
        is_in_chain = text.endswith("-", 0, match.start())  # "mother-in-/law"
        are_words = (is_in_chain or _is_english(first)) and _is_english(second)
        is_compound = are_words and not _is_english(joined)
        return hyphenated if is_compound or _is_english(hyphenated) else joined

    return _BROKEN_WORD.sub(rejoin, text)


def _is_english(word: str) -> bool:
    import simplemma

    # Two letters prove nothing, since the dictionary lists most such pairs as abbreviations.
    return len(word) > 2 and simplemma.is_known(word.lower(), lang="en")
