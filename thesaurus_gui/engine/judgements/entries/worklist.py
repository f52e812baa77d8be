"""A row of the worklist: one headword, and how far the work on it has come."""

from dataclasses import dataclass

from .entry import ACCEPTED, DRAFT, Entry


@dataclass(frozen=True)
class WorkItem:
    """A headword on the worklist.

    `status` is one of `STATUSES`. The figures count its `accepted` words, the words and examples
    still `to_judge`, and its `senses`.
    """

    word: str
    pos: str
    display: str
    status: str
    accepted: int
    to_judge: int
    senses: int

    @property
    def key(self) -> str:
        """Names its entry wherever a headword is asked for, such as "copper/n"."""
        return f"{self.word}/{self.pos}"

    @classmethod
    def of(cls, entry: Entry) -> "WorkItem":
        """An entry that has never been given a status counts as a draft."""
        accepted = sum(each.verdict in ACCEPTED for each in entry.judgements)
        counts = accepted, len(entry.unjudged), len(entry.senses)
        return cls(entry.word, entry.pos, entry.display, entry.status or DRAFT, *counts)
