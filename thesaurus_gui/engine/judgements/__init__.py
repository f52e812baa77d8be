"""A lexicographer's own work: the only data that a build cannot make again."""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from ..base.lazy import imported_on_use

if TYPE_CHECKING:
    from .entries.checks import CHECK_KINDS, Finding
    from .entries.entry import (
        ACCEPTED,
        MOST_NEAR_SYNONYMS,
        STATUSES,
        UNSORTED,
        VERDICTS,
        ChosenExample,
        Citation,
        Entry,
        EntryWord,
        Judgement,
        LineTag,
        SenseDetails,
    )
    from .entries.italics import plain_text
    from .entries.merging import Batch, Disagreement, Merge
    from .entries.worklist import WorkItem
    from .judgements import Judgements
    from .storage.damage import Backup, DamagedJudgements
else:
    __getattr__ = imported_on_use(__name__)
