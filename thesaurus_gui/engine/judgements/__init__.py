"""A lexicographer's own work: the only data that a build cannot make again."""

from .damage import Backup, DamagedJudgements
from .entry import ACCEPTED, UNSORTED, VERDICTS, ChosenExample, Entry, Judgement
from .judgements import Judgements
from .merging import Disagreement, Merge

__all__ = [
    "ACCEPTED",
    "UNSORTED",
    "VERDICTS",
    "Backup",
    "ChosenExample",
    "DamagedJudgements",
    "Disagreement",
    "Entry",
    "Judgement",
    "Judgements",
    "Merge",
]
