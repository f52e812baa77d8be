"""A thesaurus that keeps its last answers on disk, so that the next start shows them at once."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import partial
from hashlib import sha256
from typing import Any, Self

import numpy as np

from ..base.errors import ThesaurusError
from ..base.lazy import listed_names
from ..base.prepared import program_stamp
from ..base.progress import Progress
from ..model.model import Model
from ..reference.definitions import find_wordnet
from ..store.cache import Cache
from ..store.stored import Stored, read_json
from ..words.word import WordSense
from . import answer_types
from .thesaurus import Thesaurus

MOST_ANSWERS = 16  # Those of one screen: up to eight columns, and the panes beside them.
_ENTRY = "last answers"


def _encoded(value: Any) -> Any:
    """As JSON, in which a list starts with the name of its type. A thesaurus holds no pickle."""
    if isinstance(value, list | tuple):
        return [type(value).__name__, *map(_encoded, value)]
    if is_dataclass(value):
        return [type(value).__name__, *(_encoded(getattr(value, f.name)) for f in fields(value))]
    return value.item() if isinstance(value, np.generic) else value


def _decoded(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    name, parts = value[0], [*map(_decoded, value[1:])]
    if name in ("list", "tuple"):
        return parts if name == "list" else tuple(parts)
    if name not in listed_names(answer_types.__name__):
        raise KeyError(name)
    return getattr(answer_types, name)(*parts)


class _Answers:
    def __init__(self, cache: Cache) -> None:
        self._cache, self._lock = cache, threading.Lock()
        kept = cache.read(_ENTRY, lambda folder: dict(read_json(folder / "answers"))) or {}
        self._kept: dict[str, Any] = kept
        self._latest = dict.fromkeys(kept)  # The last comes last. Those that were kept have None.

    def get(self, question: object, work_out: Callable[[], Any]) -> Any:
        key = sha256(repr((program_stamp(), question)).encode(errors="replace")).hexdigest()
        answer = None
        with suppress(LookupError, TypeError):  # It is not kept, or is forged.
            answer = _decoded(self._kept[key])
        answer = work_out() if answer is None else answer
        with self._lock:
            self._latest.pop(key, None)
            self._latest[key] = answer.copy() if isinstance(answer, list) else answer
            if len(self._latest) > MOST_ANSWERS:
                del self._latest[next(iter(self._latest))]
        return answer

    def keep(self) -> None:
        with self._lock:
            latest = self._latest.copy()
        if latest.keys() - self._kept.keys():
            kept = {key: self._kept.get(key) or _encoded(each) for key, each in latest.items()}
            with suppress(ThesaurusError):  # The disk is full, and the next start is only slower.
                self._cache.write(_ENTRY, lambda folder, _: Stored.write(folder, answers=kept))
            self._kept = kept


def _names_a_sense(argument: object) -> bool:
    parts = argument if isinstance(argument, list) else [argument]
    return any(isinstance(each, WordSense) for each in parts)


class Remembering(Thesaurus):
    """It keeps only answers that follow from the generation and the program, which name them.

    So it keeps none that rests on a sense, a subcorpus, a manuscript or a MyThes file.
    """

    def __init__(self, model: Model, answers: _Answers | None = None) -> None:
        super().__init__(model)
        self._answers = answers

    @classmethod
    def of(cls, thesaurus: Thesaurus, progress: Progress) -> Self:
        model = thesaurus._model.reporting_to(progress)
        # The user's cache folder is no place for the sentences of a read-only thesaurus.
        may_keep = not model.where and (model.cache.is_in_thesaurus or not model.has_text)
        return cls(model, _Answers(model.cache) if may_keep else None)

    def keep_answers(self) -> None:
        if self._answers:
            self._answers.keep()

    def _answer(self, method: str, given: tuple, options: dict[str, Any], *facts: object) -> Any:
        work_out = partial(getattr(super(), method), *given, **options)
        self._files.check()
        if not self._answers or any(map(_names_a_sense, given)):
            return work_out()
        return self._answers.get((method, given, options, facts), work_out)

    def neighbors(self, *given: Any, **options: Any) -> Any:
        return self._answer("neighbors", given, options)

    def explain(self, *given: Any, **options: Any) -> Any:
        return self._answer("explain", given, options)

    def project(self, *given: Any, **options: Any) -> Any:
        return self._answer("project", given, options)

    def difference(self, *given: Any, **options: Any) -> Any:
        return self._answer("difference", given, options)

    def known_opposites(self, word: Any, reference: Any = None) -> Any:
        if reference:
            return super().known_opposites(word, reference)
        return self._answer("known_opposites", (word,), {})

    def choices(self, word: Any, *given: Any, **options: Any) -> Any:
        if given or options.get("manuscript") or options.get("reference"):
            return super().choices(word, *given, **options)
        definitions = str(find_wordnet()).removeprefix(sys.prefix)  # A bundle may be moved.
        return self._answer("choices", (word,), options, definitions)
