"""Unfolds the graph into a tree, in which a concept stands under each of its broader ones."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from ..entries.concepts import Concept
from ..entries.graph import ConceptGraph, reached

# Concepts with several broader ones can double the rows at each level.
_MOST_REPEATED_ROWS = 10_000


@dataclass(eq=False)
class Branch:
    """A `concept` in the tree, with the branches that are `narrower`.

    `word`, `pos` and `sense` are the concept's. Two flags say why a branch stops early:
    `closes_circle` if the concept is also above it, and `is_repeated` if its narrower words
    are listed at an earlier place, which happens only if repeating them would take 10,000 rows.
    """

    concept: Concept
    narrower: list["Branch"] = field(default_factory=list, repr=False)
    closes_circle: bool = False
    is_repeated: bool = False

    @property
    def word(self) -> str:
        return self.concept.word

    @property
    def pos(self) -> str:
        return self.concept.pos

    @property
    def sense(self) -> str:
        return self.concept.sense

    def walk(self) -> Iterator[tuple[int, "Branch"]]:
        """This branch and all below it, in the order of reading, each with its depth from 0."""
        waiting = [(0, self)]
        while waiting:
            depth, branch = waiting.pop()
            yield depth, branch
            waiting += ((depth + 1, each) for each in reversed(branch.narrower))


def whole_tree(graph: ConceptGraph) -> list[Branch]:
    return _unfolded(graph, graph.tops, graph.narrower)


def tree_around(graph: ConceptGraph, concepts: Sequence[Concept]) -> list[Branch]:
    """The ways down from the tops to the concepts, and all that is below them."""
    linked = [each for each in concepts if each in graph.broader]
    above = reached(graph.broader, linked)
    tops = [each for each in graph.tops if each in above]
    shown = above | reached(graph.narrower, linked)
    return _unfolded(graph, tops, shown) or [*map(Branch, concepts)]


def _unfolded(
    graph: ConceptGraph, tops: Sequence[Concept], shown: Container[Concept]
) -> list[Branch]:
    trees = [*map(Branch, tops)]
    waiting = [(0, each) for each in reversed(trees)]
    path: dict[Concept, None] = {}
    opened: set[Concept] = set()
    repeated_rows = 0
    while waiting:
        depth, branch = waiting.pop()
        while len(path) > depth:
            path.popitem()
        concept = branch.concept
        if concept in path:
            branch.closes_circle = True
        elif concept in opened and repeated_rows >= _MOST_REPEATED_ROWS:
            branch.is_repeated = bool(graph.narrower[concept])
        else:
            branch.narrower = [Branch(each) for each in graph.narrower[concept] if each in shown]
            repeated_rows += len(branch.narrower) * (concept in opened)
            opened.add(concept)
            path[concept] = None
            waiting += ((depth + 1, each) for each in reversed(branch.narrower))
    return trees
