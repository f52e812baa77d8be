"""Which context types one thesaurus can use, and how a user's choice among them is set up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..base.errors import ThesaurusError, unknown_choice
from ..store.view import CorpusView
from ..words.lookup import Lookup
from ..words.word import Word
from .counter import ContextCounter
from .scanners import Given, GivenCounts, Scanner
from .types import COMBINED, COMBINED_DESCRIPTION, CONTEXT_TYPES, Contexts, parse_context_type


@dataclass(frozen=True)
class ContextChoice:
    """A context type, as it is offered to the user."""

    name: str
    description: str
    default_size: int  # The N of "name:N", or 0 for a type without one.
    unavailable: str  # Why this thesaurus cannot use the type; empty if it can.


def matches_relation(relation: str, name: str) -> bool:
    """Whether the name means this relation. "left" means "left:1" and "left:2" too."""
    return name in (relation, relation.partition(":")[0])


def _type_name(name: str, size: int) -> str:
    return f"{name}:{size}" if size else name


class ContextCatalog:
    """Offers the context types of one thesaurus, and makes a counter for a choice of them."""

    def __init__(
        self,
        corpus: CorpusView,
        lookup: Lookup,
        given: GivenCounts | None,
        served: Mapping[str, Sequence[int]] | None = None,
    ) -> None:
        """`served` names the only types and sizes that there are counts of, if it has no text."""
        self._corpus, self._lexicon, self._lookup = corpus, corpus.lexicon, lookup
        self._relations, self._given, self._served = corpus.relations, given, served

    def _obstacle(self, name: str, size: int) -> str:
        """Why this thesaurus cannot use a context type. It is empty if it can."""
        needs = CONTEXT_TYPES[name].needs
        if self._given:
            return "This thesaurus was loaded from counts, which are its one context type."
        if self._served and size not in self._served.get(name, ()):
            served = (_type_name(n, s) for n, sizes in self._served.items() for s in sizes)
            return (
                f"'{_type_name(name, size)}' has to be counted from sentences, and this thesaurus "
                f"has none. Choose from: combined, {', '.join(served)}."
            )
        if needs == "relations" and not self._relations:
            return (
                f"'{name}' needs grammatical relations, and this corpus has none. Build it with "
                "the English or a spaCy analyser, or from a treebank."
            )
        if needs == "tags" and not self._lexicon.is_tagged:
            return (
                f"'{name}' needs parts of speech, and this corpus has no tags. Build it with the "
                "English or a spaCy analyser, or from tagged files."
            )
        return ""

    def choices(self) -> list[ContextChoice]:
        return [ContextChoice("combined", COMBINED_DESCRIPTION, 0, "")] + [
            ContextChoice(
                name, kind.description, kind.default_size, self._obstacle(name, kind.default_size)
            )
            for name, kind in CONTEXT_TYPES.items()
        ]

    def _scanners(self, text: str) -> dict[tuple[str, int], Scanner]:
        """A scanner for each type in a name such as "grammar+window:2", by its name and size."""
        if self._given:
            for part in {*text.split("+")} - {"combined", "counts"}:
                parse_context_type(part)
            return {("counts", 0): Given(self._relations, self._given)}
        usable = [part for part in COMBINED if not self._obstacle(*parse_context_type(part))]
        parts = [p for part in text.split("+") for p in (usable if part == "combined" else [part])]
        scanners = {}
        for name, size in map(parse_context_type, parts):
            if obstacle := self._obstacle(name, size):
                raise ThesaurusError(obstacle)
            scanners[name, size] = CONTEXT_TYPES[name].make(size, self._relations)
        return scanners

    def _chosen(self, limit: int | Sequence[str | Word] | None, among: np.ndarray) -> np.ndarray:
        """For each unit, whether a limit on words keeps it.

        A list keeps the listed words. A number keeps that many of the most frequent units in
        `among`, and None keeps all of those.
        """
        chosen = np.zeros(len(self._lexicon.counts), bool)
        if limit is None or isinstance(limit, int):
            if limit is not None:
                among = among[np.argsort(-self._lexicon.counts[among], kind="stable")[:limit]]
            chosen[among] = True
            return chosen
        chosen[self._lookup.listed_units(limit)] = True
        if not chosen.any():
            raise ThesaurusError("None of the listed words is in this thesaurus.")
        return chosen

    def counter_for(self, contexts: Contexts) -> ContextCounter:
        lexicon, scanners = self._lexicon, self._scanners(contexts.name)
        relations = sorted({name for scanner in scanners.values() for name in scanner.names} - {""})
        for name in (*contexts.without, *contexts.only):
            if not any(matches_relation(relation, name) for relation in relations):
                bases = dict.fromkeys(relation.partition(":")[0] for relation in relations)
                raise unknown_choice("relation", name, bases)

        def is_among(relation: str, names: Sequence[str]) -> bool:
            return any(matches_relation(relation, name) for name in names)

        numbers = {
            relation: number
            for number, relation in enumerate(relations)
            if not (contexts.without and is_among(relation, contexts.without))
            and (not contexts.only or is_among(relation, contexts.only))
        }
        for scanner in scanners.values():
            among = np.arange(lexicon.headwords if scanner.content_only else lexicon.frequent)
            limit = (
                scanner.dimensions if contexts.dimension_words is None else contexts.dimension_words
            )
            switches = np.array([numbers.get(name, -1) for name in scanner.names], np.int64)
            scanner.prepare(self._corpus, switches, self._chosen(limit, among))
        in_focus = self._chosen(contexts.focus_words, np.arange(lexicon.headwords))
        key = repr((*scanners, *numbers, contexts.dimension_words, contexts.focus_words))
        return ContextCounter(
            key, list(scanners.values()), relations, in_focus[: lexicon.headwords]
        )
