"""What a caller learns when the file of judgements cannot be used."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ...base.errors import Message, Repair, ThesaurusError


@dataclass(frozen=True)
class Backup:
    """A copy of the judgements, with their undo history, as they were at some time."""

    path: Path
    time: datetime  # In local time.


class DamagedJudgements(ThesaurusError):
    """The file of judgements is damaged, empty or gone. It has been left as it is.

    `backup` is the newest sound `Backup`, or None if there is none. Go on from it with
    `Judgements.restore`, or from nothing with `Judgements.start_afresh`.
    """

    def __init__(self, problem: str, backup: Backup | None = None) -> None:
        super().__init__(problem)
        self.backup = backup

    def with_remedy(self, backup: Backup | None) -> "DamagedJudgements":
        """The same error, saying how to recover from it."""
        problem = self.message.problem
        if backup:
            problem += f" There is a backup of {backup.time:%Y-%m-%d at %H:%M}."
            remedy = Repair("To go on from it", "restore")
        else:
            problem += " There is no backup."
            remedy = Repair("To set the file aside and begin again", "start_afresh")
        return DamagedJudgements(Message(problem, remedy), backup)
