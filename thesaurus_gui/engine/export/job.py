"""What every format writes: each headword's neighbours, corrected by the user's judgements."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import repeat
from pathlib import Path

from ..base.errors import ThesaurusError, unknown_choice
from ..base.progress import Progress, part_of
from ..contexts.types import Contexts
from ..judgements.entries.entry import DONE, UNSORTED, Entry, EntryWord
from ..judgements.entries.index import EntryIndex
from ..model.model import Model
from ..senses.sorted_lines import SortedLines
from ..similarity.all_pairs import all_neighbors
from ..similarity.measures import Measure
from ..similarity.ranking import Filter, checked_limit, neighbors_of
from ..similarity.space import Space
from ..words.word import Word
from .alphabet import Collation
from .articles import Article, LinkedWord, Section, Term, article_of
from .formats import EXPORT_FORMATS

PREPARED = 0.1  # The share of the progress bar for making the table and its index.
_DECIMALS = 8  # Scores are 32-bit floats, so further digits would be noise.


@dataclass(frozen=True)
class ExportJob:
    model: Model
    entries: dict[str, Entry]
    format: str
    k: int
    measure: Measure
    contexts: str | Contexts
    accepted_only: bool
    exact: bool
    progress: Progress
    title: str
    done_only: bool  # If it is set, so is `accepted_only`.
    # Sorts the lines of a word, if the book is to have the count of each sense.
    sort_lines: Callable[[str, Progress], SortedLines] | None = None

    def write(self, path: Path) -> None:
        if self.format not in EXPORT_FORMATS:
            raise unknown_choice("export format", self.format, EXPORT_FORMATS)
        checked_limit(self.k)
        if self.sort_lines and not EXPORT_FORMATS[self.format].is_book:
            books = " or ".join(name for name, each in EXPORT_FORMATS.items() if each.is_book)
            raise ThesaurusError(f"Only a book has the counts of senses. Export as {books}.")
        if self.done_only and not self.headwords:
            raise ThesaurusError("No entry is done yet. Mark some as done, or export all entries.")
        if self.accepted_only and not self.headwords:
            raise ThesaurusError(
                "No word has been accepted yet. Judge some, or export the whole thesaurus."
            )
        import_module(f".{EXPORT_FORMATS[self.format].module}", __package__).write(path, self)

    @property
    def language(self) -> str:
        return self.model.manifest.settings.language

    @cached_property
    def space(self) -> Space:
        return self.model.space(self.measure, self.contexts, part_of(self.progress, 0, PREPARED))

    @cached_property
    def words(self) -> list[Word]:
        """Every headword, at the index of its unit number."""
        return [*map(self.model.lookup.word, range(self.model.lexicon.headwords))]

    @cached_property
    def headwords(self) -> list[Term]:
        """The words that get an article, most frequent first. Those the corpus lacks come last."""
        ranked = [self.words[unit] for unit in self.model.lexicon.by_frequency.tolist()]
        every = [*ranked, *(e for key, e in self.entries.items() if key not in self._units)]
        if not self.accepted_only:
            return every
        return [head for head in every if self._is_wanted(self.entries.get(head.key))]

    def _is_wanted(self, entry: Entry | None) -> bool:
        if entry is None or (self.done_only and entry.status != DONE):
            return False
        article = article_of(entry, entry)
        if EXPORT_FORMATS[self.format].holds_text:
            return not article.is_empty
        return any(section.links for section in article.sections)

    def counts(self) -> dict[str, SortedLines]:
        """If they are wanted, the sorted lines of each headword that has tags, by its key."""
        if not self.sort_lines:
            return {}
        self.model.require_text()
        entries = filter(None, (self.entries.get(head.key) for head in self.headwords))
        tagged = [each.key for each in entries if each.tags and each.key == each.corpus_key]
        counts = {}
        for done, key in enumerate(tagged):
            progress = part_of(self.progress, done / len(tagged), (done + 1) / len(tagged))
            progress("Sorting lines into senses", 0)
            counts[key] = self.sort_lines(key, progress)
        return counts

    def headword_of(self, word: Term) -> str:
        """The key of the one of `headwords` that a word refers to, or "" if there is none."""
        if word.key in self._headword_keys:
            return word.key
        entry = self._index.find(word) if isinstance(word, EntryWord) else None
        return entry.key if entry else ""

    @cached_property
    def _headword_keys(self) -> set[str]:
        return {head.key for head in self.headwords}

    @cached_property
    def _index(self) -> EntryIndex:
        return EntryIndex(e for key, e in self.entries.items() if key in self._headword_keys)

    @cached_property
    def alphabet(self) -> Collation:
        return Collation(self.language)

    def alphabetical(self) -> list[Article]:
        return sorted(self.articles(), key=lambda article: self.alphabet.key(article.head))

    def articles(self, scored: bool = False) -> Iterator[Article]:
        """An article for each of `headwords`, in that order, even if it has no words.

        The words of the user's entries have scores only if `scored`, since those take time.
        """
        progress = part_of(self.progress, PREPARED, 1)
        rows = None
        if not self.accepted_only:
            rows = all_neighbors(self.model.lookup, self.space, self.k, self.exact, progress)
        for done, head in enumerate(self.headwords):
            if rows is None:
                progress("Writing entries", done / len(self.headwords))
            elif isinstance(head, Word):
                _, units, scores = next(rows)
                if head.key not in self.entries:
                    near = map(self.words.__getitem__, units.tolist())
                    rounded = scores.astype(float).round(_DECIMALS).tolist()
                    links: list[LinkedWord] = [*zip(near, repeat(""), rounded)]
                    yield Article(head, [Section(UNSORTED, links)] if links else [])
                    continue
            yield self._judged(head, self.entries[head.key], scored)
        progress("Writing the file", 1)

    @cached_property
    def _units(self) -> dict[str, int]:
        return {word.key: unit for unit, word in enumerate(self.words)}

    def _judged(self, head: Term, entry: Entry, scored: bool) -> Article:
        unit = self._units.get(head.key)
        query = self.space.vector(unit) if scored and unit is not None else None

        def score(word: Term) -> float | None:
            if query is None or (other := self._units.get(word.key)) is None:
                return None
            vector = self.space.vector(other, as_query=False)
            return round(self.space.score(query, vector), _DECIMALS)

        near = [] if unit is None or self.accepted_only else self._unjudged_neighbors(unit, entry)
        return article_of(head, entry, self.accepted_only, score, near)

    def _unjudged_neighbors(self, unit: int, entry: Entry) -> list[LinkedWord]:
        held = {each.key for each in entry.judgements}
        rejected = {key for key, verdict in entry.verdicts.items() if verdict == "rejected"}
        # More are fetched than needed, so that the next nearest replace rejected words.
        limit = self.k and self.k + len(held)
        near = neighbors_of(self.model.lookup, self.space, unit, limit, Filter())
        kept = [word for word in near if word.key not in rejected][: self.k or None]
        return [(word, "", round(word.score, _DECIMALS)) for word in kept if word.key not in held]
