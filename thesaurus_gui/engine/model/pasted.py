"""Sentences from outside the corpus, analysed as the corpus was and put in its terms."""

import numpy as np

from ..analysis.analyzer import analyze
from ..analysis.pipeline_trust import check_trusted
from ..base.errors import ThesaurusError
from ..contexts.scanners import Stream
from ..contexts.types import Contexts
from ..language.spelling import fold
from ..reading.document import Document
from ..store.arrays import read_only
from ..store.corpus import DOCUMENT_TYPE, SENTENCE_TYPE
from ..store.lexicon import DOCUMENT, INSIDE_TERM, SENTENCE, UNKNOWN_UNIT
from .model import Model

LONGEST_PASTE = 100_000  # characters
LONGEST_TERM = 6  # tokens


class Pasted:
    """Lists have an item per token, markers included."""

    def __init__(self, model: Model, text: str) -> None:
        if model.manifest.is_table:
            raise ThesaurusError("A thesaurus loaded from counts cannot analyse sentences.")
        if len(text) > LONGEST_PASTE:
            raise ThesaurusError(
                f"The text is longer than the limit of {LONGEST_PASTE:,} characters."
            )
        check_trusted(model.manifest.settings.spacy_pipeline)
        self._model = model
        text = text.encode(errors="replace").decode()
        corpus = analyze([Document("", text)], model.manifest.settings)
        types = [name.split("\t") for name in corpus.types.tolist()]
        tokens = corpus.tokens.tolist()
        self.forms = [types[token][0] for token in tokens]
        self.tags = [types[token][1] for token in tokens]
        type_names = [form and model.lookup.namer(form, tag, lemma) for form, tag, lemma in types]
        self.names = [type_names[token] for token in tokens]  # "lemma/pos"
        characters = np.append(0, np.cumsum(corpus.text & 0xC0 != 0x80))
        self.spans = list(
            zip(
                *(
                    characters[at].tolist()
                    for at in (corpus.starts, corpus.starts + corpus.lengths)
                ),
                strict=True,
            )
        )

        markers = {SENTENCE_TYPE: SENTENCE, DOCUMENT_TYPE: DOCUMENT}
        type_units = [markers.get(t) or self._unit(name) for t, name in enumerate(type_names)]
        units = np.array(type_units, np.int32)[tokens]
        if model.manifest.settings.terms or model.manifest.settings.phrases:
            self._join_terms(units)
        known = {name: number for number, name in enumerate(model.corpus.relations.tolist())}
        links = corpus.links.copy()
        links[:, 1] = np.array([known.get(name, -1) for name in corpus.relations.tolist()])[
            links[:, 1]
        ]
        document_starts = np.flatnonzero(units == DOCUMENT)
        self.stream = Stream(*map(read_only, (units, corpus.link_starts, links, document_starts)))

    def _unit(self, name: str) -> int:
        lookup = self._model.lookup
        # A corpus with its own annotation may tag what we cannot, or the other way round.
        unit = lookup.unit_named(name)
        candidates = [unit] if unit is not None else lookup.frequent_units(name[:-2])
        return (candidates or self._model.lexicon.names.find_all(UNKNOWN_UNIT))[0]

    def _join_terms(self, units: np.ndarray) -> None:
        for length in range(LONGEST_TERM, 1, -1):
            for start in range(1, len(units) - length):
                last = start + length - 1
                if units[start : last + 1].min() < 0 or units[start - 1] == INSIDE_TERM:
                    continue
                opening = " ".join(self.forms[start:last])
                endings = (self.forms[last], self.names[last][:-2])
                if found := [
                    u for e in endings for u in self._model.lookup.frequent_units(f"{opening} {e}")
                ]:
                    units[start:last], units[last] = INSIDE_TERM, found[0]
                    self.names[last] = self._model.lexicon.names[found[0]]
                    self.spans[start : last + 1] = [
                        (self.spans[start][0], self.spans[last][1])
                    ] * length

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
        found = np.array(positions, np.int32)
        return self._model.counter(contexts).count(self.stream, found, np.array([0, len(found)]))[
            :2
        ]
