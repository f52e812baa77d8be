"""What the two models make of definitions and uses. It is slow, so it is kept between runs."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from thesaurus_gui.engine.neural.encoder import Encoding
from thesaurus_gui.engine.neural.models import LoadedModels
from thesaurus_gui.engine.neural.place import Place
from thesaurus_gui.engine.neural.runtime import unit_rows
from thesaurus_gui.engine.writing.model_reading import SENSE_REACH

from .senses import Sense

TOKENS_AT_ONCE, LONGEST_TEXT = 200, 500
DEFINITION_WORDS, NAMING_WORDS = 28, 4


class Encodings:
    def __init__(self, models: LoadedModels, cache: Path) -> None:
        self._models, self._cache = models, cache

    def _kept(self, encode: Callable, places: Sequence[Place]) -> np.ndarray:
        digest = hashlib.sha256(repr(places).encode()).hexdigest()[:16]
        if not (path := self._cache / f"{encode.__name__}-{digest}.npy").exists():
            np.save(path, encode(places).astype(np.float16))
        return np.load(path)

    def _encoding(self, places: Sequence[Place]) -> Encoding:
        """Texts of one length go together, which saves padding."""
        order = np.argsort([len("".join(place)) for place in places], kind="stable")
        encoding = self._models.encoder.encode([places[at] for at in order])
        return Encoding(*(each[np.argsort(order)] for each in encoding))

    def _encoded(self, places: Sequence[Place]) -> np.ndarray:
        return np.hstack(self._encoding(places)[1:])

    def _whole(self, places: Sequence[Place]) -> np.ndarray:
        return self._encoding(places).whole

    def _masked(self, places: Sequence[Place]) -> np.ndarray:
        """A sentence is read once, for all of its words."""
        masked, by_text = self._models.masked, defaultdict(list)
        for at, place in enumerate(places):
            by_text["".join(place)].append(at)
        vectors, texts, spans = np.zeros((len(places), 768), np.float32), [], []
        for number, (text, rows) in enumerate(by_text.items(), 1):
            tokens = masked.word_tokens if not places[rows[0]].before else masked.vocabulary.tokens
            whole = tokens(text)
            for row in rows:
                before, word, _ = places[row]
                start = len(tokens(before.rstrip())) if before else 0
                spans.append((row, len(texts), start, max(len(tokens(before + word)), start + 1)))
            texts.append(whole[:LONGEST_TEXT])
            if sum(map(len, texts)) >= TOKENS_AT_ONCE or number == len(by_text):
                states = masked.run(texts)[0]
                for row, owner, start, end in spans:
                    vectors[row] = states[owner][start:end].sum(axis=0)
                texts, spans = [], []
        return unit_rows(vectors)

    def of_definitions(self, senses: Sequence[Sense]) -> np.ndarray:
        places = [Place("", ", ".join(s.words[:NAMING_WORDS]), f": {s.definition}") for s in senses]
        named = self._kept(self._encoded, [place.within(DEFINITION_WORDS) for place in places])
        return np.hstack([named, self.of_wording(senses)])

    def of_wording(self, senses: Sequence[Sense]) -> np.ndarray:
        """The definitions without their words, which would make all senses of one word alike."""
        places = [Place("", "", sense.definition).within(DEFINITION_WORDS) for sense in senses]
        return self._kept(self._whole, places)

    def of_uses(self, senses: Sequence[Sense]) -> np.ndarray:
        places = [place for sense in senses for place in sense.uses]
        near = [place.within(SENSE_REACH) for place in places]
        return np.hstack([self._kept(self._masked, places), self._kept(self._encoded, near)])
