"""The lines of one word: a seeded sample of them, with their ids and vectors."""

from collections.abc import Callable, Hashable
from functools import partial

import numpy as np

from ..concordance.line_ids import use_id
from ..model.memo import Value
from ..model.model import Model
from ..neural.models import LoadedModels
from ..settings.defaults import SAMPLE
from .context_vectors import ContextVectors
from .learning import Sorter
from .model_vectors import ModelVectors
from .sample import shuffled_uses


class WordLines:
    """It is cheap to make, since the model remembers all that it works out."""

    def __init__(self, model: Model, word: int, models: LoadedModels | None) -> None:
        self.model, self.word, self.models = model, word, models
        self.uses = model.remembered(("uses", word), partial(shuffled_uses, model.corpus, word))

    def remembered(self, key: Hashable, make: Callable[[], Value]) -> Value:
        return self.model.remembered((key, self.word, bool(self.models)), make)

    def vectors(self, positions: list[int]) -> np.ndarray:
        """A row of length 1 for each use, even for one outside the subcorpus."""
        if self.models:
            return self._encoded().of(self.model, self.models, positions)
        make = partial(ContextVectors, self.model, self.word, self.uses[:SAMPLE])
        return self.remembered("contexts", make).of(self.model, positions)

    def sorter(self, size: int) -> Sorter:
        """For the first so many of the uses."""
        sampled = self.uses[:size]
        return self.remembered(
            ("sorter", len(sampled)), lambda: Sorter(self.vectors(sampled.tolist()), SAMPLE)
        )

    def ids(self, positions: list[int]) -> list[str]:
        whole = self.model.whole
        ids = self._encoded().ids if self.models else whole.remembered(("ids", self.word), dict)
        missing = [at for at in positions if at not in ids]
        for done, at in enumerate(missing, 1):
            ids[at] = use_id(whole.corpus, at)
            if not done % SAMPLE:
                whole.progress("Naming lines", done / len(missing))
        return [ids[at] for at in positions]

    def _encoded(self) -> ModelVectors:
        whole = self.model.whole
        return whole.remembered(("encoded", self.word), partial(ModelVectors, whole, self.word))
