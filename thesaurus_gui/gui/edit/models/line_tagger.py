"""Puts lines into the senses of the entry."""

from collections.abc import Callable
from functools import partial

from .... import UNSORTED, Entry, Judgements, ThesaurusError
from ...base.commands import LineIds
from ...base.evidence import Evidence, ids_behind
from ...base.wording import counted
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from .workbook import Workbook, found_senses


class LineTagger:
    """`ask_name` asks the user what to call a new sense, and passes the answer on."""

    def __init__(
        self,
        session: Session,
        sorting: Sorting,
        workbook: Workbook,
        ask_name: Callable[[Callable[[str], object]], object],
    ) -> None:
        self._session, self._sorting, self._book = session, sorting, workbook
        self._ask_name = ask_name

    def tag_by_number(self, lines: LineIds, number: int, spares_tags: bool) -> None:
        senses = [UNSORTED, *self._sorting.names]
        if not self._sorting.word:
            self._session.complain("Search for a word of the texts, and then tag its lines.")
        elif number < len(senses):
            self.tag(lines, senses[number], spares_tags)
        else:
            self._ask_name(partial(self.tag, lines, spares_tags=spares_tags))

    def tag_collocate(self, collocate: Evidence, sense: str) -> None:
        """One that is dropped outside all senses begins a new one."""
        lines = partial(ids_behind, self._session.part, collocate)
        if sense:
            self.tag(lines, sense, spares_tags=True)
        else:
            self._ask_name(partial(self.tag, lines, spares_tags=True))

    def tag(self, lines: LineIds, sense: str, spares_tags: bool = False) -> None:
        """With `spares_tags`, a line that the user has put into another sense stays there.

        The first tag makes the found senses the entry's, if those are what the lines show.
        """
        word, sorting, entry = self._book.word, self._sorting, self._book.entry
        shown, part, count = sorting.lines, self._session.part, sorting.count
        method = self._session.selection.method
        found = (
            shown if shown and shown.is_found and sense and not (entry and entry.senses) else None
        )
        own = {e.line: e.sense for e in entry.tags if not e.is_drafted} if entry else {}

        def change(judgements: Judgements) -> tuple[Entry, int, int]:
            assert word
            if not (ids := lines()):
                raise ThesaurusError("There are no lines to put into a sense.")
            moving = [e for e in ids if not (spares_tags and sense) or own.get(e, sense) == sense]
            if found and not judgements.entry(word).senses:
                found_senses(part, found.word, method, count)(judgements, word)
            return judgements.tag(word, moving, sense), len(moving), len(ids) - len(moving)

        def report(result: tuple[Entry, int, int]) -> None:
            _, moved, spared = result
            text = f"{counted(moved, 'line')} " + (f"put into “{sense}”." if sense else "untagged.")
            text += f" {spared:,} that you had tagged otherwise stayed." * bool(spared)
            self._session.hinted.emit(f"{text} Press ? for the most doubtful." if sense else text)

        if word:
            self._book.apply(change, report)
