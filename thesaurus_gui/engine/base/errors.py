"""Errors whose message is written for the user."""

from collections.abc import Iterable


class ThesaurusError(Exception):
    """A problem that the user can mend. Its message says what is wrong and what to do."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that called it."""


class UnknownWord(ThesaurusError):
    """A word that is no headword, with the nearest spellings that are."""

    def __init__(self, message: str, suggestions: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.suggestions = suggestions


def unknown_choice(kind: str, value: str, choices: Iterable[str]) -> ThesaurusError:
    return ThesaurusError(f"Unknown {kind} '{value}'. Choose from: {', '.join(choices)}.")
