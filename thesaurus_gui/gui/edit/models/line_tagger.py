"""Puts lines into the senses of the entry."""

from collections.abc import Callable
from functools import partial

from .... import PARTS_OF_SPEECH, UNSORTED, Entry, Judgements, ThesaurusError
from ...base.commands import LineIds
from ...base.evidence import Evidence, ids_behind
from ...base.wording import counted
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from .drafter import found_senses
from .workbook import Headword, Workbook


def _named(word: Headword) -> str:
    return (
        f"“{word.display}”"
        if word.pos == "x"
        else f"the {PARTS_OF_SPEECH[word.pos]} “{word.display}”"
    )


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
            self._session.complain(
                "Only the lines of a headword can be tagged. Search for one. To make a phrase a "
                "headword, add it to the terms in File > Thesaurus settings."
            )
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
        told: list[str] = []
        own = {e.line: e.sense for e in entry.tags if not e.is_drafted} if entry else {}

        def change(judgements: Judgements) -> Entry:
            assert word
            ids = judgements.taggable(word, chosen := lines())
            if not ids:
                raise ThesaurusError(f"No line was tagged, since none is a use of {_named(word)}.")
            moving = [e for e in ids if not (spares_tags and sense) or own.get(e, sense) == sense]
            if found and not judgements.entry(word).senses:
                found_senses(part, found.word, method, count)(judgements, word)
            done = f"put into “{sense}”" if sense else "untagged"
            told.append(f"{counted(len(moving), 'line')} {done}.")
            if others := len(chosen) - len(ids):
                told.append(f"Left out, as no use of {_named(word)}: {others:,}.")
            if spared := len(ids) - len(moving):
                told.append(f"Left as you had tagged them: {spared:,}.")
            return judgements.tag(word, moving, sense)

        def report(_: Entry) -> None:
            if len(told) > 1:
                self._session.notify(" ".join(told))
            else:
                self._session.hinted.emit(told[0] + " Press ? for the most doubtful." * bool(sense))

        if word:
            self._book.apply(change, report)
