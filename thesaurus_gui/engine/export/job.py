"""What every format writes: each headword's neighbours, corrected by the user's judgements."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from ..base.errors import ThesaurusError, unknown_choice
from ..base.progress import Progress, part_of
from ..contexts.types import Contexts
from ..judgements.entry import ACCEPTED, UNSORTED, ChosenExample, Entry, Spelt
from ..model.model import Model
from ..similarity.all_pairs import all_neighbors
from ..similarity.measures import Measure
from ..similarity.ranking import Filter, checked_limit, neighbors_of
from ..similarity.space import Space
from ..words.word import Word
from .formats import EXPORT_FORMATS

PREPARED = 0.1  # The share of the progress bar for making the table and its index.
_DECIMALS = 8  # Scores are 32-bit floats, so further digits would be noise.
Term = Word | Spelt
# A word listed under a headword, its verdict or "", and its score if the corpus gives one. It is a
# plain tuple because an export makes very many.
Relative = tuple[Term, str, float | None]


class Section(NamedTuple):
    sense: str
    links: list[Relative]  # The accepted first, and then the nearest.
    examples: Sequence[ChosenExample] = ()


class Article(NamedTuple):
    head: Term
    sections: list[Section]  # The user's senses, and last what is unsorted.
    note: str = ""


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

    def write(self, path: Path) -> None:
        if self.format not in EXPORT_FORMATS:
            raise unknown_choice("export format", self.format, EXPORT_FORMATS)
        checked_limit(self.k)
        if self.accepted_only and not self.headwords:
            raise ThesaurusError(
                "No word has been accepted yet. Judge some, or export the whole thesaurus."
            )
        import_module(f".{EXPORT_FORMATS[self.format].module}", __package__).write(path, self)

    @property
    def title(self) -> str:
        return self.model.name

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
        accepted = {
            key
            for key, entry in self.entries.items()
            if any(each.verdict in ACCEPTED for each in entry.judgements)
        }
        return [head for head in every if head.key in accepted]

    def articles(self) -> Iterator[Article]:
        """An article for each of `headwords`, in that order, even if it has no words."""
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
                    links: list[Relative] = [*zip(near, repeat(""), rounded)]
                    yield Article(head, [Section(UNSORTED, links)] if links else [])
                    continue
            yield self._judged(head, self.entries[head.key])
        progress("Writing the file", 1)

    @cached_property
    def _units(self) -> dict[str, int]:
        return {word.key: unit for unit, word in enumerate(self.words)}

    def _judged(self, head: Term, entry: Entry) -> Article:
        unit, space = self._units.get(head.key), self.space
        query = None if unit is None else space.vector(unit)

        def score(word: Term) -> float | None:
            if query is None or (other := self._units.get(word.key)) is None:
                return None
            return round(space.score(query, space.vector(other, as_query=False)), _DECIMALS)

        links: dict[str, list[Relative]] = {sense: [] for sense in (*entry.senses, UNSORTED)}
        for each in sorted(entry.judgements, key=lambda each: not each.verdict):
            if each.verdict in ACCEPTED or not (each.verdict or self.accepted_only):
                links[each.sense].append((each, each.verdict, score(each)))
        if unit is not None and not self.accepted_only:
            held = {each.key for each in entry.judgements}
            rejected = {key for key, verdict in entry.verdicts.items() if verdict == "rejected"}
            # More are fetched than needed, so that the next nearest replace rejected words.
            near = neighbors_of(
                self.model.lookup, space, unit, self.k and self.k + len(held), Filter()
            )
            kept = [word for word in near if word.key not in rejected][: self.k or None]
            links[UNSORTED] += [
                (word, "", round(word.score, _DECIMALS)) for word in kept if word.key not in held
            ]
        sections = (
            Section(sense, found, [each for each in entry.examples if each.sense == sense])
            for sense, found in links.items()
        )
        return Article(head, [each for each in sections if each.links or each.examples], entry.note)
