"""A lexicographer's own work: the only data that a build cannot make again."""

from .checks import CHECK_KINDS, Finding
from .damage import Backup, DamagedJudgements
from .entry import (
    ACCEPTED,
    STATUSES,
    UNSORTED,
    VERDICTS,
    ChosenExample,
    Entry,
    Judgement,
    SenseDetails,
)
from .judgements import Judgements
from .merging import Batch, Disagreement, Merge
from .worklist import WorkItem

__all__ = [
    "ACCEPTED",
    "CHECK_KINDS",
    "STATUSES",
    "UNSORTED",
    "VERDICTS",
    "Backup",
    "Batch",
    "ChosenExample",
    "DamagedJudgements",
    "Disagreement",
    "Entry",
    "Finding",
    "Judgement",
    "Judgements",
    "Merge",
    "SenseDetails",
    "WorkItem",
]
