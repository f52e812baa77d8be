"""Sentences from outside the corpus, analysed as the corpus was and given its units."""

from functools import cache

import numpy as np

from ..analysis.analyzer import analyze
from ..analysis.pipeline_trust import check_trusted
from ..base.errors import ThesaurusError
from ..contexts.types import Contexts
from ..language.phrasal_verbs import kind_of
from ..language.spelling import fold
from ..reading.document import Document
from ..store.lexicon import DOCUMENT, INSIDE_TERM, SENTENCE
from ..store.streams import stream_of
from ..words import phrasal_verbs
from .model import Model

LONGEST_PASTE = 100_000  # characters
LONGEST_TERM = 6  # tokens
_MARKERS = {"sentence": SENTENCE, "document": DOCUMENT}  # By the lemma of a marker token.


class Pasted:
    """`forms`, `tags`, `spans` and `names` have an item for each token, markers included.

    Without `finds_rare`, a word below the minimum count is taken as unknown. That avoids a search
    through all rare words for each one, which adds up in a long text.
    """

    def __init__(self, model: Model, text: str, finds_rare: bool = True) -> None:
        if model.manifest.is_table:
            raise ThesaurusError("A thesaurus loaded from counts cannot analyse sentences.")
        if len(text) > LONGEST_PASTE:
            raise ThesaurusError(
                f"The text is longer than the limit of {LONGEST_PASTE:,} characters."
            )
        check_trusted(model.manifest.settings.spacy_pipeline)
        self._model, self._finds_rare = model, finds_rare
        text = text.encode(errors="replace").decode()
        corpus = analyze([Document("", text)], model.manifest.settings)
        tokens = corpus.annotated_tokens()
        self.forms = [form for form, _, _ in tokens]
        self.tags = [tag for _, tag, _ in tokens]
        self.spans = corpus.character_spans()
        namer, unit_named = cache(model.lookup.namer), cache(self._unit)
        self.names = [form and namer(form, tag, lemma) for form, tag, lemma in tokens]  # lemma/pos
        units = np.array(
            [
                unit_named(name) if name else _MARKERS[marker]
                for name, (_, _, marker) in zip(self.names, tokens, strict=True)
            ],
            np.int32,
        )
        if model.manifest.settings.terms or model.manifest.settings.phrases:
            self._join_terms(units)
        self.particles: dict[int, int] = {}  # By its verb's place, the "up" of "gave it up".
        if model.manifest.settings.joins_phrasal_verbs:
            particles = phrasal_verbs.particle_links(
                corpus.link_starts, corpus.links, corpus.relations
            )
            for uses in phrasal_verbs.join(
                units, corpus.tokens, particles, self._form_and_name, unit_named
            ):
                self._note_phrasal_verb(uses)
        self.stream = stream_of(corpus, units, model.corpus.relations)

    def _unit(self, name: str) -> int:
        lookup = self._model.lookup
        # If the corpus came with its own annotation, its part of speech for a word may differ from
        # ours. Then any unit with the same lemma is better than none.
        unit = lookup.unit_named(name, self._finds_rare)
        candidates = [unit] if unit is not None else lookup.frequent_units(name[:-2])
        return candidates[0] if candidates else lookup.unknown_unit

    def _form_and_name(self, place: int) -> tuple[str, str]:
        return self.forms[place].lower(), self.names[place]

    def _note_phrasal_verb(self, uses: phrasal_verbs.PhrasalUses) -> None:
        for (verb, *particles), variant in zip(uses.tokens.tolist(), uses.variants, strict=True):
            first, last, name = particles[0], particles[-1], uses.names[variant]
            if first > verb + 1:
                self.names[verb], self.particles[verb] = name, first
                self.names[first] = phrasal_verbs.SPLIT_PARTICLE
            else:
                self.names[last] = name
                self._join_spans(verb, last)

    def _join_spans(self, first: int, last: int) -> None:
        whole = self.spans[first][0], self.spans[last][1]
        self.spans[first : last + 1] = [whole] * (last + 1 - first)

    def _terms_spelt(self, text: str) -> list[int]:
        """The terms with this spelling. A phrasal verb must be a listed term: "go on a trip"."""
        settings, units = self._model.manifest.settings, self._model.lookup.frequent_units(text)
        if units and settings.joins_phrasal_verbs and kind_of(fold(text)):
            return units if fold(text) in map(fold, settings.terms) else []
        return units

    def _join_terms(self, units: np.ndarray) -> None:
        for length in range(LONGEST_TERM, 1, -1):
            for start in range(1, len(units) - length):
                last = start + length - 1
                if units[start : last + 1].min() < 0 or units[start - 1] == INSIDE_TERM:
                    continue
                opening = " ".join(self.forms[start:last])
                endings = (self.forms[last], self.names[last][:-2])
                if found := [u for e in endings for u in self._terms_spelt(f"{opening} {e}")]:
                    units[start:last], units[last] = INSIDE_TERM, found[0]
                    self.names[last] = self._model.lexicon.names[found[0]]
                    self._join_spans(start, last)

    def positions_of(self, word: str) -> list[int]:
        wanted = fold(word)
        spellings = zip(self.forms, self.names, self.stream.units, strict=True)
        return [
            at
            for at, (form, name, unit) in enumerate(spellings)
            if unit >= 0 and wanted in (form.lower(), name, name[:-2])
        ]

    def contexts_at(
        self, positions: list[int], contexts: str | Contexts
    ) -> tuple[np.ndarray, np.ndarray]:
        """The keys and counts of the contexts of those tokens together."""
        return self._model.counter(contexts).count_together(
            self.stream, np.array(positions, np.int32)
        )
