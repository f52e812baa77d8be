"""Words, neighbours and the evidence for them."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from ..base.progress import Progress, silent
from ..concordance.examples import Examples, find_examples
from ..contexts.types import Contexts
from ..estimation.estimate import Estimate, estimate
from ..estimation.rare_words import guess_neighbors
from ..model.model import Model
from ..results import ContextChoice, Explanation, Info, Neighbor, Word
from ..settings.building import Settings
from ..similarity.explanation import explain
from ..similarity.measures import parse_measure
from ..similarity.ranking import ANY_POS, Filter, checked_limit, neighbors_of
from ..similarity.space import Space
from ..sketch.sketch import DifferenceRelation, SketchRelation, difference, sketch, sketch_contexts
from ..store.manifest import FORMAT_VERSION
from ..words.lookup import as_text


class Queries:
    def __init__(self, model: Model) -> None:
        self._model = model

    @property
    def path(self) -> Path:
        return self._model.folder

    @property
    def settings(self) -> Settings:
        return self._model.manifest.settings

    def info(self) -> Info:
        manifest = self._model.manifest
        settings = dataclasses.asdict(manifest.settings) | {"min_count": manifest.min_count}
        sources = [
            path for each in manifest.imports for path in (*each.paths, *["sample"] * each.sample)
        ]
        return Info(
            FORMAT_VERSION,
            manifest.documents,
            manifest.sentences,
            manifest.tokens,
            manifest.words,
            settings | dataclasses.asdict(manifest.imports[-1].options),
            manifest.skipped,
            sources,
            manifest.encodings,
            manifest.formats,
            manifest.warnings,
        )

    def context_types(self) -> list[ContextChoice]:
        return self._model.fitter.choices()

    def relations(self, contexts: str | Contexts = "combined") -> list[str]:
        """The names that can be switched on and off in a context type."""
        names = self._model.scheme(contexts).relations
        return list(dict.fromkeys(name.partition(":")[0] for name in names))

    def words(self, k: int = 0) -> list[Word]:
        """The headwords, most frequent first."""
        return self._model.lookup.words(self._model.lexicon.by_frequency[: checked_limit(k)])

    def word(self, word: str | Word) -> Word:
        """The likeliest reading. Raises `UnknownWord`."""
        return self._model.lookup.word(self._unit(word))

    def readings(self, text: str, *, rare: bool = False) -> list[Word]:
        """All headwords that the text may be, or with `rare` the words below the minimum count."""
        return self._words(self._model.lookup.readings(text, rare))

    def completions(self, text: str, k: int = 12) -> list[Word]:
        return self._words(self._model.lookup.completions(text, checked_limit(k)))

    def prepare(
        self,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        progress: Progress = silent,
    ) -> None:
        """Makes the table and index now, with progress, that the first query would wait for."""
        _ = self._model.space(parse_measure(measure), contexts, progress).index

    def neighbors(
        self,
        word: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 20,
        *,
        any_pos: bool = False,
        allowed: Filter | None = None,
    ) -> list[Neighbor]:
        unit, allowed = self._unit(word), allowed or Filter()
        if any_pos:
            allowed = dataclasses.replace(allowed, pos=ANY_POS)
        return neighbors_of(self._model, self._space(measure, contexts), unit, k, allowed)

    def guess_neighbors(
        self,
        word: str,
        sentences: str = "",
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 20,
        *,
        allowed: Filter | None = None,
    ) -> list[Neighbor]:
        """For a word that is no headword: from the sentences, or else from its few uses."""
        space = self._space(measure, contexts)
        return guess_neighbors(
            self._model, space, contexts, word, sentences, k, allowed or Filter()
        )

    def score(
        self,
        first: str | Word,
        second: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
    ) -> float:
        one, other = self._unit(first), self._unit(second)
        space = self._space(measure, contexts)
        return space.score(space.vector(one), space.vector(other, as_query=False))

    def explain(
        self,
        first: str | Word,
        second: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 10,
    ) -> Explanation:
        one, other = self._unit(first), self._unit(second)
        return explain(self._model, self._space(measure, contexts), contexts, one, other, k)

    def sketch(
        self, word: str | Word, contexts: str | Contexts | None = None, k: int = 10
    ) -> list[SketchRelation]:
        contexts = contexts or sketch_contexts(self._model)
        return sketch(self._model, self._unit(word), contexts, k)

    def difference(
        self,
        first: str | Word,
        second: str | Word,
        contexts: str | Contexts | None = None,
        k: int = 10,
    ) -> list[DifferenceRelation]:
        contexts = contexts or sketch_contexts(self._model)
        return difference(self._model, self._unit(first), self._unit(second), contexts, k)

    def examples(
        self,
        word: str | Word,
        relation: str | None = None,
        context: str | Word | None = None,
        contexts: str | Contexts = "combined",
    ) -> Examples:
        """Also for a word below the minimum count. `context` may name its part of speech."""
        unit = self._model.lookup.any_word(word)
        return find_examples(self._model, unit, relation, as_text(context or ""), contexts)

    def estimate(
        self,
        word: str | Word,
        relation: str,
        context: str | Word,
        measure: str = "avg-kl",
        contexts: str | Contexts = "combined",
        k: int = 10,
    ) -> Estimate:
        unit, parsed = self._unit(word), parse_measure(measure)
        return estimate(self._model, unit, relation, as_text(context), parsed, contexts, k)

    def _unit(self, word: str | Word) -> int:
        return self._model.lookup.headword(word)

    def _words(self, units: Sequence[int]) -> list[Word]:
        return list(map(self._model.lookup.word, units))

    def _space(self, measure: str, contexts: str | Contexts) -> Space:
        return self._model.space(parse_measure(measure), contexts)
