"""The hierarchy as a graph. Nothing here recurses, since a chain may be of any length."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from graphlib import TopologicalSorter
from unicodedata import normalize

import numpy as np

from .concepts import Concept, ConceptLink, Concepts
from .entry import Entry

Steps = Mapping[Concept, Sequence[Concept]]


class ConceptGraph:
    """The concepts that are linked, each with those directly `broader` and `narrower`, A to Z.

    `tops` have nothing broader, or are the first of a circle with nothing above it. `unlinked` are
    the headwords and senses that have no link.
    """

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.concepts = Concepts(entries)
        self.links = {each.link: each for each in self.concepts.statements()}
        linked = sorted({end for link in self.links for end in link}, key=_alphabetical)
        self.broader: dict[Concept, list[Concept]] = {each: [] for each in linked}
        self.narrower: dict[Concept, list[Concept]] = {each: [] for each in linked}
        self._rank = {each: number for number, each in enumerate(linked)}
        for lower, upper in sorted(self.links, key=lambda link: [self._rank[e] for e in link]):
            self.broader[lower].append(upper)
            self.narrower[upper].append(lower)
        self._groups = self._find_groups()
        self.tops = self._find_tops()
        every = (e for entry in self.concepts.entries.values() for e in self.concepts.all_of(entry))
        self.unlinked = sorted(
            (each for each in every if each not in self._rank), key=_alphabetical
        )

    def _find_tops(self) -> list[Concept]:
        groups = self._groups
        lower = {groups[low] for low, up in self.links if groups[low] != groups[up]}
        tops: dict[int, Concept] = {}
        for concept, group in groups.items():
            if group not in lower:
                tops.setdefault(group, concept)
        return [*tops.values()]

    def circles(self) -> Iterator[list[Concept]]:
        """A way round each group that are all broader than each other. It ends where it began."""
        groups, seen = self._groups, set()
        within = {c: [e for e in up if groups[e] == groups[c]] for c, up in self.broader.items()}
        for lower, upper in self.links:
            if groups[lower] == groups[upper] and groups[lower] not in seen:
                seen.add(groups[lower])
                yield [lower, *way(within, upper, lower)]

    def is_in_circle(self, link: ConceptLink) -> bool:
        return self._groups[link.narrower] == self._groups[link.broader]

    def way_down_to(self, concept: Concept) -> list[Concept]:
        """The shortest from one of the `tops`. Empty for a concept that is not linked."""
        above, tops = reached(self.broader, [concept]), set(self.tops)
        top = next(filter(tops.__contains__, above), None)
        return way(self.broader, concept, top)[::-1] if top else []

    def are_in_line(self, one: Concept, other: Concept) -> bool:
        """Whether one of the two is broader than the other, directly or through others."""
        if one not in self._rank or other not in self._rank:
            return False
        first, second = self._groups[one], self._groups[other]
        return bool(self._above[first] >> second & 1 or self._above[second] >> first & 1)

    def _find_groups(self) -> dict[Concept, int]:
        """Concepts share a number if each is broader than the other."""
        if not self.links:
            return {}
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import connected_components

        ends = np.array([[self._rank[end] for end in link] for link in self.links]).T
        graph = coo_array((np.ones(len(self.links)), ends), shape=(len(self._rank),) * 2)
        numbers = connected_components(graph, connection="strong")[1].tolist()
        return dict(zip(self._rank, numbers, strict=True))

    @cached_property
    def _above(self) -> dict[int, int]:
        """For each group, a bit for itself and for every group above it."""
        parents: dict[int, set[int]] = {group: set() for group in self._groups.values()}
        for link in self.links:
            if not self.is_in_circle(link):
                parents[self._groups[link.narrower]].add(self._groups[link.broader])
        above: dict[int, int] = {}
        for group in TopologicalSorter(parents).static_order():
            above[group] = 1 << group
            for parent in parents[group]:
                above[group] |= above[parent]
        return above


def reached(steps: Steps, starts: Iterable[Concept]) -> dict[Concept, Concept]:
    """The starts and all that the steps lead to, nearest first, each with the one before it."""
    came_from = {each: each for each in starts}
    waiting = deque(came_from)
    while waiting:
        here = waiting.popleft()
        for there in steps.get(here, ()):
            if there not in came_from:
                came_from[there] = here
                waiting.append(there)
    return came_from


def way(steps: Steps, start: Concept, end: Concept) -> list[Concept]:
    """The shortest way, with both ends. Empty if there is none."""
    if end not in (came_from := reached(steps, [start])):
        return []
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def circle_in_words(circle: Sequence[Concept], most: int = 12) -> str:
    labels = [each.label for each in circle]
    shown = labels if len(labels) <= most else [*labels[: most - 2], "…", *labels[-2:]]
    return f"Each is narrower than the next: {' → '.join(shown)}."


def _alphabetical(concept: Concept) -> tuple[str, str, str]:
    return normalize("NFKD", concept.word), concept.pos, concept.sense
