"""The sentences of one or two words, put together only as they scroll into view."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from .... import Concordance, DamagedThesaurus, Example, Examples, Thesaurus, ThesaurusError, Word
from ...base.evidence import Evidence, document_cell, lines_behind
from ...base.tables import Row, quoted
from ...base.wording import counted, in_sample, subject_name
from ...shell.state.sense_cells import sense_cell
from ...shell.state.sorting import Sorting

_KEPT = 500
_MOST_RANKED = 1_000  # So that the wait does not grow with the corpus.
_LEFT_TO_RIGHT = "\u200e"  # Keeps a number from joining a right-to-left word before it.


def _uses(thesaurus: Thesaurus, word: Word, evidence: Evidence) -> Examples | Concordance:
    """Only a concordance can keep to the uses of a pair, or to an order that it is given."""
    relation, contexts = evidence.relation, evidence.contexts
    if evidence.having or evidence.by_doubt:
        return lines_behind(thesaurus, replace(evidence, words=(word,)))
    return thesaurus.examples(word, relation, evidence.context, contexts, most_ranked=_MOST_RANKED)


def _reader(uses: Examples | Concordance) -> Callable[[int, int], Example]:
    return uses.wider if isinstance(uses, Examples) else uses.example


class Sentences(Sequence[Example]):
    """With several words, they take turns for as long as each has sentences left."""

    def __init__(self, thesaurus: Thesaurus, evidence: Evidence) -> None:
        self.evidence = evidence
        self._parts: list[Examples | Concordance] = []
        self._spreads, problem = [], None
        for word in evidence.words:
            try:
                part = _uses(thesaurus, word, evidence)
            except DamagedThesaurus:
                raise
            except ThesaurusError as error:
                problem = error
                continue
            if len(part):
                self._parts.append(part)
                spread = f"{counted(len(part), 'use')} in {counted(part.documents, 'document')}"
                spread += in_sample(word)
                self._spreads.append(f"{subject_name(word)}{_LEFT_TO_RIGHT}: {spread}")
        if problem and not self._parts:
            raise problem
        self._line = lru_cache(_KEPT)(lambda row: self.wider(row, 0).on_one_line())

    @property
    def spread(self) -> str:
        return ";  ".join(self._spreads)

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __getitem__(self, row: Any) -> Any:
        if not 0 <= row < len(self):
            raise IndexError(row)
        return self._line(row)

    def row_of(self, earlier: "Sentences", row: int) -> int:
        """Where a row of an earlier list of one word's sentences is now, or else the same row."""
        match (*self._parts, *earlier._parts):
            case Examples() as now, Examples() as before:
                return next(
                    iter((now.positions == before.positions[row]).nonzero()[0].tolist()), row
                )
        return row

    def wider(self, row: int, sentences: int) -> Example:
        parts, done = self._parts, 0
        while row >= (listed := (min(map(len, parts)) - done) * len(parts)):
            row, done = row - listed, min(map(len, parts))
            parts = [each for each in parts if len(each) > done]
        return _reader(parts[row % len(parts)])(done + row // len(parts), sentences)


def example_row(sorting: Sorting, example: Example) -> Row:
    sense = sense_cell(sorting, example.id)
    return quoted(example, is_centred=True), sense, document_cell(example.document)
