"""Makes the indexes that a first search, or a first sketch, would have to wait for."""

from ..base.progress import Progress, part_of
from ..model.model import Model
from .attributes import attribute, contractions, type_index
from .focus import default_contexts


def prepare_evidence(model: Model, progress: Progress) -> None:
    model.statistics(default_contexts(model), part_of(progress, 0, 0.4))
    if model.has_text:
        type_index(model.reporting_to(part_of(progress, 0.4, 0.7)))
        for name in ("lc", "lemma"):
            attribute(model.reporting_to(part_of(progress, 0.55, 1)), name)
        contractions(model)
