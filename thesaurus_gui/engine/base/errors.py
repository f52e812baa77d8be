"""Errors and warnings that are written for the user.

The engine says what is wrong, and which option would help. It does not know how that option is
set, so the command line words the advice with its flag, and the window with its own field.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Remedy:
    """An option of `Thesaurus.build` that would solve a problem."""

    purpose: str  # The opening of the advice, such as "If it is text".
    option: str  # The option's keyword, such as "format".
    value: str = ""  # What to set it to, if the engine can tell.


class Repair(Remedy):
    """A remedy whose `option` is the name of a method of `Judgements` to call."""


Advice = Callable[[Remedy], str]  # Turns a remedy into a sentence.


def _python_advice(remedy: Remedy) -> str:
    if isinstance(remedy, Repair):
        return f"{remedy.purpose}, call judgements.{remedy.option}()."
    setting = f"{remedy.option}={remedy.value!r}" if remedy.value else remedy.option
    return f"{remedy.purpose}, use the option {setting}."


def _with_advice(problem: str, remedies: Iterable[Remedy], advice: Advice) -> str:
    if not (sentences := " ".join(map(advice, remedies))):
        return problem
    separator = "\n" if "\n" in problem else " " if problem.endswith(".") else ". "
    return problem + separator + sentences


class Message(str):
    """A problem and its remedies. As a string, it has advice for a Python programmer."""

    problem: str
    remedies: tuple[Remedy, ...]

    def __new__(cls, problem: str, *remedies: Remedy) -> Self:
        if isinstance(problem, Message):
            remedies = (*problem.remedies, *remedies)
            problem = problem.problem
        message = super().__new__(cls, _with_advice(problem, remedies, _python_advice))
        message.problem, message.remedies = problem, remedies
        return message

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Message, (self.problem, *self.remedies)

    def worded(self, advice: Advice) -> str:
        """The problem, followed by the sentence that `advice` makes of each remedy."""
        return _with_advice(self.problem, self.remedies, advice)


def message_of(error: Exception) -> Message:
    """What an exception was raised with, keeping the remedies if that was a `Message`."""
    is_message = bool(error.args) and isinstance(error.args[0], Message)
    return error.args[0] if is_message else Message(Exception.__str__(error))


class ThesaurusError(Exception):
    """A problem that the user can fix. Its text says what is wrong and what to do."""

    @property
    def message(self) -> Message:
        """The problem and its remedies, so that a front end can name its own options."""
        return message_of(self)


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that called it."""


class UnknownWord(ThesaurusError):
    """A word that is no headword. `suggestions` are the nearest spellings that are."""

    def __init__(self, message: str, suggestions: tuple[str, ...] = (), problem: str = "") -> None:
        super().__init__(message)
        self.suggestions = suggestions
        # The message without the suggestions, for a front end that shows those as links.
        self.problem = problem or message


class OtherLanguage(ThesaurusError):
    """A text or reference that is not in the thesaurus's language. `language` is its own code."""

    def __init__(self, message: str, language: str = "") -> None:
        super().__init__(message)
        self.language = language


def first_few(items: Sequence[str], most: int, separator: str = ", ") -> str:
    """For a message: "a, b and 3 more"."""
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return separator.join(items[:most]) + rest


def unknown_choice(kind: str, value: str, choices: Iterable[str]) -> ThesaurusError:
    return ThesaurusError(f"Unknown {kind} '{value}'. Choose from: {', '.join(choices)}.")
