"""Some documents of a thesaurus, queried as if they were all of it, and saved under a name."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ..base.errors import ThesaurusError, UnknownWord, unknown_choice
from ..store.manifest import Manifest
from ..store.part import PartView
from ..store.user_records import UserRecord
from ..words.lookup import Lookup
from .model import Model

LONGEST_NAME = 100
_SIGNS = "<>="


class _PartLookup(Lookup):
    def __init__(self, whole: Lookup, part: PartView, manifest: Manifest, where: str) -> None:
        super().__init__(part.lexicon, manifest)
        self._whole, self._where, self.fewest_uses = whole, where, manifest.min_count

    def unknown(self, text: str) -> UnknownWord:
        if self._whole.readings(text):
            return UnknownWord(f"'{text}' does not occur in the subcorpus '{self._where}'.")
        return self._whole.unknown(text)


class Subcorpus(Model):
    """It has the units of the whole thesaurus. Counts, tables and positions are its own."""

    def __init__(
        self, whole: Model, selected: np.ndarray, where: str, warnings: Sequence[str] = ()
    ) -> None:
        vars(self).update(vars(whole))
        self._whole, self.where = whole, where
        self.warnings = warnings
        part, stored = PartView(whole.corpus, selected), whole.manifest
        tokens, sentences = whole.documents.sizes[selected].sum(axis=0).tolist()
        self.manifest = replace(
            stored,
            documents=int(selected.sum()),
            sentences=sentences,
            tokens=tokens,
            words=int(np.count_nonzero(part.lexicon.counts[: part.lexicon.headwords])),
            min_count=min(stored.min_count, stored.settings.minimum_count(tokens)),
        )
        self._read_from(part, _PartLookup(whole.lookup, part, self.manifest, where))
        self._digest = hashlib.sha256(selected.tobytes()).hexdigest()

    @property
    def name(self) -> str:
        return f"{self._whole.name} ({self.where})"

    @property
    def whole(self) -> Model:
        return self._whole.reporting_to(self.progress)

    def cached(self, key: Any, make: Any, load: Any, progress: Any = None) -> Any:
        return super().cached((self._digest, key), make, load, progress)

    def remembered(self, key: Any, make: Any) -> Any:
        return super().remembered((self._digest, key), make)


def within(model: Model, where: str) -> Model:
    """The documents of the whole thesaurus that a condition, or a saved name, chooses."""
    whole = model.whole
    if not where.strip():
        return whole
    whole.require_text()
    selected, warnings = whole.documents.select(_condition(whole, where))
    return Subcorpus(whole, selected, where, warnings)


def rest_of(part: Model) -> Model:
    """The documents that a subcorpus leaves out."""
    if part.corpus.selected.all():
        raise ThesaurusError(f"'{part.where}' chooses every document, so there is no rest.")
    return Subcorpus(part.whole, ~part.corpus.selected, f"all but {part.where}")


def divided(model: Model, where: str) -> tuple[Model, Model]:
    """Those of its documents that a condition chooses, and the others. With none, its halves."""
    model.require_text()
    whole, own, warnings = model.whole, model.corpus.selected, list[str]()
    if where.strip():
        chosen, warnings = whole.documents.select(condition := _condition(whole, where))
        # A document without a date is of neither period.
        others = ~chosen & whole.documents.metadata.ordered(condition)
        names = where, f"all but {where}"
    else:
        sizes = whole.documents.sizes[:, 0] * own
        chosen = 2 * sizes.cumsum() - sizes <= sizes.sum()  # Where its middle is in the first half.
        others, names = ~chosen, ("the first half", "the second half")
    if not (own & chosen).any() or not (own & others).any():
        raise ThesaurusError(
            f"'{names[0]}' has {'all' if (own & chosen).any() else 'none'} of the documents of "
            f"{model.name}, so there is nothing to compare."
        )
    first = Subcorpus(whole, own & chosen, names[0], warnings)
    return first, Subcorpus(whole, own & others, names[1])


def subcorpora_record(folder: Path) -> UserRecord:
    return UserRecord(folder / "subcorpora.json", lambda where: isinstance(where, str))


def saved_subcorpora(model: Model) -> dict[str, str]:
    saved = subcorpora_record(model.folder).read() if model.has_text else {}
    return dict(sorted(saved.items(), key=lambda item: item[0].casefold()))


def _without(name: str, saved: dict[str, str]) -> dict[str, str]:
    return {each: w for each, w in saved.items() if each.casefold() != name.strip().casefold()}


def _condition(model: Model, where: str) -> str:
    """A condition as it is, or the one that was saved under this name."""
    if set(where) & set(_SIGNS):
        return where
    saved = saved_subcorpora(model)
    for name, condition in saved.items():
        if name.casefold() == where.strip().casefold():
            return condition
    known = f" The saved ones are: {', '.join(saved)}." if saved else ""
    raise ThesaurusError(
        f"'{where}' is neither a condition, such as 'year<1900', nor a saved subcorpus.{known}"
    )


def save_subcorpus(model: Model, name: str, where: str) -> None:
    model.require_text()
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or set(name) & set(_SIGNS):
        raise ThesaurusError(
            f"A subcorpus needs a name of up to {LONGEST_NAME} characters, without < > or =."
        )
    condition = _condition(model, where)
    model.documents.select(condition)
    subcorpora_record(model.folder).change(lambda saved: _without(name, saved) | {name: condition})


def delete_subcorpus(model: Model, name: str) -> None:
    def delete(saved: dict[str, str]) -> dict[str, str]:
        if (kept := _without(name, saved)) == saved:
            if not saved:
                raise ThesaurusError("No subcorpus has been saved.")
            raise unknown_choice("subcorpus", name, saved)
        return kept

    model.require_text()
    subcorpora_record(model.folder).change(delete)
