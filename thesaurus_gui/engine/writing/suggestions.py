"""Replacements for one word of a sentence."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np

from ..base.errors import ThesaurusError
from ..manuscript.overuse import uses_in
from ..similarity.ranking import checked_limit
from ..words.word import Word
from .card.labels import usage_for
from .marked import Mark
from .ranking.meanings import Meaning, meaning_of, senses_of
from .ranking.ranker import shipped_ranker, shipped_reranker
from .ranking.reasons import Reasons
from .rewriting.rewriter import Edit, edited
from .sentence_candidates import SentenceCandidates
from .sources import WordSources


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
    strong: bool  # Worth showing at once.
    sources: tuple[str, ...]  # Keys of SOURCE_TITLES.
    reasons: tuple[str, ...]
    meaning: Meaning | None  # The sense in which it replaces the word.
    is_dictionary_form: bool  # The corpus lacks the form that the sentence needs.
    # The changes to the sentence, in order and not overlapping. Exactly one overlaps the replaced
    # word, and it starts at `Suggestions.start`. The others correct an article or a particle.
    edits: tuple[Edit, ...]
    labels: tuple[str, ...]  # Such as "informal". They hold for the word in `sense`.
    sense: int | None  # The word's own sense in which it is offered, if that is known.


@dataclass(frozen=True)
class Suggestions:
    """The replacements for one word of a sentence, best first."""

    word: Word
    start: int  # In the sentence without its brackets.
    end: int
    replacements: tuple[Replacement, ...]
    meanings: tuple[Meaning, ...]  # Those of the replacements. The best fit comes first.
    used_model: bool  # Whether the sentence models read the sentence.
    sense: int | None  # The one that the marked word has here, if that is known.
    partner: str  # The noun that the marked verb or adjective belongs to, or "".
    partners: tuple[Replacement, ...]  # The verbs or adjectives that usually go with that noun.

    @property
    def has_good_match(self) -> bool:
        """If not, the replacements are only the least bad ones."""
        return any(each.strong for each in self.replacements)


def suggest(sources: WordSources, sentence: str, at: Mark, k: int) -> Suggestions:
    limit, found = checked_limit(k), SentenceCandidates(sources, sentence, at)
    evidence, marked = found.evidence, found.marked
    ranker = shipped_ranker(evidence.profile)
    reranker = shipped_reranker() if marked.reading else None
    ranked = found.reranked(ranker, reranker) if reranker else found.ranked(ranker)
    shaped = (each for each in ranked if sources.shape.admits(each.rewrite.form.text))
    best = list(islice(shaped if sources.shape else ranked, limit))
    strong = (reranker or ranker).strong_count([each.score for each in best])
    if not sources.model.manifest.settings.analysed_as.is_english:
        strong = strong or 1  # The cut-off was learnt on English, and may rule out too much.

    senses, words_by_sense = senses_of(evidence), dict[int, list[str]]()
    for each in best:
        if (sense := senses[each.candidate]) is not None:
            words_by_sense.setdefault(sense, []).append(each.word.display)
    meanings: dict[int | None, Meaning] = {
        sense: meaning_of(evidence, sense, words_by_sense[sense])
        for sense in sorted(words_by_sense, key=lambda sense: -evidence.sense_probabilities[sense])
    }
    reasons = Reasons(evidence, ranker.contributions(found.features))
    fits = np.exp(evidence.fit.mean_pmi)
    replacements = tuple(
        Replacement(
            word,
            form.text,
            edited(marked.sentence, edits),
            score,
            float(evidence.candidates.similarities[candidate]),
            float(fits[candidate]),
            uses_in(sources.manuscript, word),
            rank < strong,
            reasons.sources(candidate),
            reasons.phrases(candidate, senses[candidate])
            + ("dictionary form",) * form.is_dictionary_form,
            meanings.get(senses[candidate]),
            form.is_dictionary_form,
            edits,
            *usage_for(sources, word.word, marked.target, senses[candidate]),
        )
        for rank, (candidate, word, (form, edits), score) in enumerate(best)
    )
    used_model = sources.sentence_models is not None
    return Suggestions(
        marked.target.word,
        *marked.span,
        replacements,
        tuple(meanings.values()),
        used_model,
        None,
        "",
        (),
    )


def warm_up(sources: WordSources) -> None:
    """Asks about one word of each part of speech, so that a first answer need not load data."""
    lexicon = sources.model.lexicon
    for first, end in pairwise(lexicon.pos_starts.tolist()):
        if first < end:
            with suppress(ThesaurusError):
                suggest(sources, f"[{lexicon.lemmas[first]}]", None, 5)
