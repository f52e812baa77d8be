"""Replacements for one word of a sentence."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np

from ..base.errors import ThesaurusError
from ..manuscript.reviewing.overuse import uses_in
from ..reference.choosing import CORPUS
from ..similarity.ranking import checked_limit
from ..words.word import Word
from .card.labels import usage_for
from .marked import Mark
from .noun_partners import noun_of
from .ranking.meanings import Meaning, meaning_of, senses_of
from .ranking.ranker import shipped_ranker, shipped_reranker
from .ranking.reasons import Reasons
from .rewriting.rewriter import Edit, edited
from .sentence_candidates import SentenceCandidates
from .sources import WordSources

MOST_PARTNERS = 8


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
    # The verbs or adjectives that usually go with that noun. A strong one keeps the meaning, and
    # is more usual there than the marked word.
    partners: tuple[Replacement, ...]

    @property
    def has_good_match(self) -> bool:
        """If not, the replacements are only the least bad ones."""
        return any(each.strong for each in self.replacements)


def _partners(
    sources: WordSources, found: SentenceCandidates, noun: int, sense: int | None
) -> Iterator[Replacement]:
    marked, shape = found.marked, sources.shape
    reason = f"often used with “{sources.model.lookup.word(noun).display}”"
    shaped = (each for each in found.partners(noun) if shape.admits(each[1].form.text))
    for (word, score, similarity, fit, is_better), (form, edits) in islice(shaped, MOST_PARTNERS):
        yield Replacement(
            word,
            form.text,
            edited(marked.sentence, edits),
            score,
            similarity,
            fit,
            uses_in(sources.manuscript, word),
            is_better,
            (CORPUS,),
            (reason,) + ("dictionary form",) * form.is_dictionary_form,
            None,
            form.is_dictionary_form,
            edits,
            *usage_for(sources, word.word, marked.target, sense, is_linked=False),
        )


def suggest(sources: WordSources, sentence: str, at: Mark, k: int) -> Suggestions:
    limit, found = checked_limit(k), SentenceCandidates(sources, sentence, at)
    evidence, marked = found.evidence, found.marked
    ranker = shipped_ranker(evidence.profile)
    reranker = shipped_reranker() if marked.reading else None
    ranked = found.reranked(ranker, reranker) if reranker else found.ranked(ranker)
    shaped = (each for each in ranked if sources.shape.admits(each.rewrite.form.text))
    best = list(islice(shaped, limit))
    strong = (reranker or ranker).strong_count([each.score for each in best])
    if not sources.is_english:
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
            *usage_for(
                sources,
                word.word,
                marked.target,
                senses[candidate],
                evidence.candidates.is_linked(candidate),
            ),
        )
        for rank, (candidate, word, (form, edits), score) in enumerate(best)
    )
    likeliest = int(evidence.sense_probabilities.argmax()) if marked.target.listing.senses else None
    key = -1 if likeliest is None else marked.target.listing.senses[likeliest].key
    noun = noun_of(sources, marked, found.context.keys)
    partners = () if noun is None else tuple(_partners(sources, found, noun, likeliest))
    return Suggestions(
        marked.target.word,
        *marked.span,
        replacements,
        tuple(meanings.values()),
        sources.sentence_models is not None,
        key if key >= 0 else None,
        "" if noun is None else sources.model.lookup.word(noun).display,
        partners,
    )


def warm_up(sources: WordSources) -> None:
    """Asks about one word of each part of speech, so that a first answer need not load data."""
    lexicon = sources.model.lexicon
    for first, end in pairwise(lexicon.pos_starts.tolist()):
        if first < end:
            with suppress(ThesaurusError):
                suggest(sources, f"[{lexicon.lemmas[first]}]", None, 5)
