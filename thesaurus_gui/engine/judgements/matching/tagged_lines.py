"""Ties the tags of an entry to the uses of its headword in the corpus as it is now built."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial

import numpy as np

from ...base.errors import ThesaurusError
from ...concordance.line_ids import Quotation, offsets_in, offsets_of, quotation, use_id, use_in
from ...language.spelling import fold
from ...model.model import Model
from ...store.view import CorpusView
from ..entries.entry import Entry, LineTag
from ..entries.text import storable

QUOTED = 200  # A tag keeps this many characters on each side of its word.
UNMISTAKABLE = 30  # A sentence of so many letters is the same one wherever it stands.


class TaggedLines:
    """The uses of one word. It remembers where it has found each tag."""

    def __init__(self, corpus: CorpusView, unit: int) -> None:
        self._corpus = corpus
        self._uses = corpus.positions_of(unit).astype(np.int64)
        self._offsets = offsets_of(corpus, self._uses)
        self._found: dict[tuple[str, str, str], int | None] = {}

    def use_in(self, line: str) -> int | None:
        return use_in(self._corpus, line, self._uses, self._offsets)

    def tag(self, position: int, sense: str, is_drafted: bool = False) -> LineTag:
        document, before, node, after = map(storable, self._quotation(position))
        line = use_id(self._corpus, position)
        return LineTag(line, sense, before, node, after, document, is_drafted)

    def position(self, tag: LineTag) -> int | None:
        """Where the tag's line is now. If its document was edited or renamed, its words tell."""
        if (key := (tag.line, tag.before, tag.after)) not in self._found:
            named = self.use_in(tag.line)
            self._found[key] = self._by_wording(tag) if named is None else named
        return self._found[key]

    def _by_wording(self, tag: LineTag) -> int | None:
        wanted, (offset, _) = _wording(tag), offsets_in(tag.line) or (0, 0)
        # Reading the sentences of a frequent word is slow, so the next token rules most out.
        forms, following = self._following
        after = _letters(tag.after)
        is_possible = np.array([after.startswith(form) for form in forms], bool)
        ranked = []
        for at in np.flatnonzero(is_possible[following]).tolist():
            if _wording(quoted := self._quotation(int(self._uses[at]))) == wanted:
                ranked.append(
                    (quoted.document != tag.document, abs(self._offsets[at] - offset), at)
                )
        if not ranked:
            return None
        is_elsewhere, distance, at = min(ranked)
        # "Run!" in another book is another line, unless that is the tag's own book, renamed.
        if is_elsewhere and len("".join(wanted)) < UNMISTAKABLE:
            is_renamed = distance == 0 and tag.document not in self._documents
            return int(self._uses[at]) if is_renamed else None
        return int(self._uses[at])

    def _quotation(self, position: int) -> Quotation:
        quoted = quotation(self._corpus, self._corpus.term_start(position), position)
        return quoted._replace(before=quoted.before[-QUOTED:], after=quoted.after[:QUOTED])

    @cached_property
    def _following(self) -> tuple[list[str], np.ndarray]:
        """The distinct tokens that follow a use in its sentence, and which one follows each."""
        corpus = self._corpus
        lasts = corpus.widened(self._uses, self._uses, 0, 1)[1]
        types = np.where(lasts > self._uses, corpus.types_at(lasts).astype(np.int64), -1)
        distinct, following = np.unique(types, return_inverse=True)
        forms = [_letters(corpus.form_of(each)) if each >= 0 else "" for each in distinct.tolist()]
        return forms, following

    @cached_property
    def _documents(self) -> set[str]:
        return {name for name, _ in self._corpus.document_records()}


class LineFinder:
    """Takes entries that have been matched with the corpus."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._lines_of = lru_cache(16)(partial(TaggedLines, model.corpus))

    def located(self, entry: Entry) -> list[tuple[int | None, LineTag]]:
        lines = self._lines(entry) if entry.tags else None
        return [(lines.position(each) if lines else None, each) for each in entry.tags]

    def taggable(self, entry: Entry, ids: Iterable[str]) -> list[str]:
        lines = self._lines(entry)
        return [each for each in ids if lines and lines.use_in(each) is not None]

    def changes(
        self, entry: Entry, ids: Sequence[str], sense: str
    ) -> tuple[list[LineTag], set[str]]:
        """The tags that put these lines into a sense, and the ids of those that must make way."""
        lines, held = self._lines(entry), {tag.line: at for at, tag in self.located(entry)}
        positions = []
        for line in ids:
            position = held.get(line, lines.use_in(line) if lines else None)
            if position is not None:
                positions.append(position)
            elif sense or line not in held:  # A lost tag can only be taken off.
                self._model.require_text()
                raise ThesaurusError(
                    f"'{line[:60]}' is no line of '{entry.display}' ({entry.key}) in this corpus. "
                    "Use the id of a line that a search for the word gives now."
                )
        taken = {*positions}
        outdated = {*ids, *(line for line, at in held.items() if at in taken)}
        return [lines.tag(at, sense) for at in positions] if lines and sense else [], outdated

    def _lines(self, entry: Entry) -> TaggedLines | None:
        unit = self._model.lookup.unit_named(entry.corpus_key) if entry.corpus_key else None
        return None if unit is None or not self._model.has_text else self._lines_of(unit)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", fold(text))


def _wording(line: Quotation | LineTag) -> tuple[str, str, str]:
    """What stays the same in an edition with other quotation marks or line breaks."""
    before, after = _letters(line.before), _letters(line.after)
    return before[-QUOTED // 2 :], _letters(line.node), after[: QUOTED // 2]
