"""A lexicographer's own work: the only data that a build cannot make again."""

# ruff: noqa: F401

from .entries.checks import CHECK_KINDS, Finding
from .entries.entry import (
    ACCEPTED,
    STATUSES,
    UNSORTED,
    VERDICTS,
    ChosenExample,
    Entry,
    Judgement,
    LineTag,
    SenseDetails,
)
from .entries.merging import Batch, Disagreement, Merge
from .entries.worklist import WorkItem
from .judgements import Judgements
from .storage.damage import Backup, DamagedJudgements
