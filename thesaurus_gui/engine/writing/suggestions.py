"""Replacements for one word of a sentence."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from ..base.errors import ThesaurusError
from ..manuscript.overuse import check_pairing, uses_in
from ..model.model import Model
from ..reference.listings import Reference
from ..similarity.ranking import checked_limit
from ..similarity.space import Space
from ..words.word import Word
from .marked import At, Marked
from .ranking.evidence import evidence_for
from .ranking.features import feature_groups
from .ranking.meanings import Meaning, meaning_of, senses_of
from .ranking.ranker import Ranker, shipped_rankers
from .ranking.reasons import Reasons
from .rewriting.agreement import AgreeingRewriter
from .rewriting.english import EnglishRewriter
from .rewriting.french import FrenchRewriter
from .rewriting.rewriter import Edit, Rewrite, Rewriter, edited
from .variants import Variants


@dataclass(frozen=True)
class Replacement:
    """A word that could stand in one place of a sentence."""

    word: Word
    text: str  # Inflected, and with the capitals of the word that it replaces.
    sentence: str  # With the edits made.
    score: float  # From 0 to 1.
    similarity: float
    fit: float  # How many times likelier than chance the word is in this place.
    manuscript_count: int | None
    strong: bool = False  # Worth showing at once.
    sources: tuple[str, ...] = ()  # Keys of SOURCE_TITLES.
    reasons: tuple[str, ...] = ()
    meaning: Meaning | None = None  # The sense in which it replaces the word.
    is_dictionary_form: bool = False  # The corpus lacks the form that the sentence needs.
    # The changes to the sentence, in order and not overlapping. Exactly one overlaps the replaced
    # word, and it starts at `Suggestions.start`. The others correct an article or a particle.
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Suggestions:
    """The replacements for one word of a sentence, best first."""

    word: Word
    start: int  # In the sentence without its brackets.
    end: int
    replacements: tuple[Replacement, ...]
    meanings: tuple[Meaning, ...] = ()  # Those of the replacements. The best fit comes first.


class Answer(NamedTuple):
    candidate: int
    word: Word
    rewrite: Rewrite
    score: float


def rewriter_for(model: Model, marked: Marked) -> Rewriter:
    settings = model.manifest.settings
    if settings.analysed_as.is_english:
        return EnglishRewriter(model, marked)
    if settings.analysed_as.code == "fr":
        return FrenchRewriter(model, marked)
    return (Rewriter if settings.unit == "form" else AgreeingRewriter)(model, marked)


class Request:
    """One word of a sentence with its candidates, ready for any ranker."""

    def __init__(
        self, model: Model, space: Space, reference: Reference, sentence: str, at: At
    ) -> None:
        self._model = model
        self.marked = marked = Marked(model, reference, sentence, at)
        self._rewriter = rewriter_for(model, marked)
        self.evidence = evidence_for(model, space, reference, marked.target, marked.place())
        self.features = feature_groups(self.evidence, self.evidence.sense_shares)

    def answers(self, ranker: Ranker) -> Iterator[Answer]:
        """The candidates that can be written in the place, best first."""
        scores, target = ranker.scores(self.features), self.marked.target
        variants = Variants(self._model, self.marked.text)
        for candidate in np.argsort(-scores, kind="stable").tolist():
            word = self.evidence.candidates.word(self._model, candidate, target.word.pos)
            if (rewrite := self._rewriter.rewrite(word)) and variants.is_new(rewrite.form.text):
                yield Answer(candidate, word, rewrite, float(scores[candidate]))


def suggest(
    model: Model,
    space: Space,
    reference: Reference,
    sentence: str,
    at: At,
    k: int,
    manuscript: Model | None,
) -> Suggestions:
    limit = checked_limit(k)
    check_pairing(manuscript, model)
    request = Request(model, space, reference, sentence, at)
    evidence, marked = request.evidence, request.marked
    ranker = shipped_rankers()[evidence.profile]
    answers = list(islice(request.answers(ranker), limit))

    senses, words_by_sense = senses_of(evidence), dict[int, list[str]]()
    for answer in answers:
        if (sense := senses[answer.candidate]) is not None:
            words_by_sense.setdefault(sense, []).append(answer.word.display)
    meanings: dict[int | None, Meaning] = {
        sense: meaning_of(reference, evidence, sense, words_by_sense[sense])
        for sense in sorted(words_by_sense, key=lambda sense: -evidence.sense_shares[sense])
    }
    reasons = Reasons(model.lexicon, evidence, ranker.parts(request.features))
    fits = np.exp(evidence.fit.overall)
    replacements = tuple(
        Replacement(
            word,
            form.text,
            edited(marked.sentence, edits),
            score,
            float(evidence.candidates.similarities[candidate]),
            float(fits[candidate]),
            uses_in(manuscript, word),
            ranker.is_strong(score, place),
            reasons.sources(candidate),
            reasons.phrases(candidate, senses[candidate])
            + ("dictionary form",) * form.is_dictionary_form,
            meanings.get(senses[candidate]),
            form.is_dictionary_form,
            edits,
        )
        for place, (candidate, word, (form, edits), score) in enumerate(answers)
    )
    return Suggestions(marked.target.word, *marked.span, replacements, tuple(meanings.values()))


def warm_up(model: Model, space: Space, reference: Reference) -> None:
    """Asks about a common word of each part of speech, which loads all that is loaded once."""
    starts = model.lexicon.pos_starts.tolist()
    for first, end in pairwise(starts):
        if first < end:
            with suppress(ThesaurusError):
                suggest(model, space, reference, f"[{model.lexicon.lemmas[first]}]", None, 5, None)
