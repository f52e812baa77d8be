"""Senses, maps, comparisons and a writer's tools."""

from collections.abc import Iterable

from ..contexts.types import Contexts
from ..maps.axes import word_axes
from ..maps.points import Point
from ..maps.projection import project
from ..opposites.opposites import opposites
from ..results import Word
from ..senses.senses import Sense, senses
from ..similarity.measures import parse_measure
from ..sketch.comparison import Comparison, compare
from ..writing.choices import ChoiceGroup, choices
from ..writing.manuscript import Overuse, overused
from ..writing.sentence import SentenceWord, sentence_words
from ..writing.suggestions import Suggestions, suggest
from .queries import Queries


class Explorer(Queries):
    def senses(
        self, word: str | Word, measure: str = "recommended", contexts: str | Contexts = "combined"
    ) -> list[Sense]:
        """The commonest first."""
        unit = self._unit(word)
        return senses(self._model, self._space(measure, contexts), unit)

    def opposites(self, word: str | Word) -> list[Word]:
        """Likely opposites, the most similar first."""
        return self._words(opposites(self._model, self._unit(word)))

    def project(
        self,
        words: Iterable[str | Word],
        method: str = "pca",
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
    ) -> list[Point]:
        """A point for each word, in the order given, by "pca", "mds" or "tsne"."""
        units = list(map(self._unit, words))
        return project(self._model, self._space(measure, contexts), units, method)

    def word_axes(
        self,
        words: Iterable[str | Word],
        x_word: str | Word,
        y_word: str | Word,
        weighting: str = "freq",
        contexts: str | Contexts = "topic:10",
    ) -> list[Point]:
        """Each word at its counts or weights with two context words."""
        units = list(map(self._unit, words))
        return word_axes(self._model, units, (x_word, y_word), weighting, contexts)

    def compare(
        self,
        other: Queries,
        word: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 20,
    ) -> Comparison:
        """The word's neighbours and contexts here and in another thesaurus."""
        return compare(self._model, other._model, word, parse_measure(measure), contexts, k)

    def sentence_words(self, sentence: str) -> list[SentenceWord]:
        return sentence_words(self._model, sentence)

    def suggest(
        self, sentence: str, at: int | None = None, k: int = 20, manuscript: Queries | None = None
    ) -> Suggestions:
        """Replacements for the word at a character offset, or else for the one in [brackets]."""
        space = self._space("recommended", "combined")
        paired = manuscript._model if manuscript else None
        return suggest(self._model, space, sentence, at, k, paired)

    def choices(self, word: str | Word, manuscript: Queries | None = None) -> list[ChoiceGroup]:
        """Other words by sense, each with an example."""
        unit, paired = self._unit(word), manuscript._model if manuscript else None
        return choices(self._model, self._space("recommended", "combined"), unit, paired)

    def overused(self, reference: Queries, k: int = 50) -> list[Overuse]:
        """The common words that this text uses far more than a larger one does."""
        return overused(self._model, reference._model, k)
