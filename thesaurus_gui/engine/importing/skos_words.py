"""Which word, and which sense of it, each concept of a SKOS file is."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..export.skos_names import pos_and_sense_in
from ..export.text import plain
from ..judgements.entries.links import BROADER, INVERSE
from ..judgements.entries.text import sense_name
from ..language.spelling import fold
from .skos_scheme import SkosConcept

_QUALIFIED = re.compile(r"(.*\S) \(([^()]*[^()\s][^()]*)\)")


class ConceptName(NamedTuple):
    word: str
    pos: str
    sense: str
    is_ours: bool = False  # Whether one of our exports wrote the concept.


def names_of(
    concepts: Sequence[SkosConcept], pos_of: Callable[[str], str]
) -> dict[SkosConcept, ConceptName]:
    """In the order of the file, but with the senses of a word in their own order."""
    groups: dict[tuple[str, str], dict[SkosConcept, ConceptName]] = {}
    for concept in concepts:
        if own := pos_and_sense_in(concept.iri):
            word = concept.label.removesuffix(f" ({plain(own[1])})") if own[1] else concept.label
            name = ConceptName(word, *own, is_ours=True)
        else:
            found = _QUALIFIED.fullmatch(concept.label) if len(concept.label) < 300 else None
            name = ConceptName(found[1] if found else concept.label, "", found[2] if found else "")
        groups.setdefault((fold(name.word), name.pos), {})[concept] = name
    names: dict[SkosConcept, ConceptName] = {}
    for (_, pos), group in groups.items():
        if pos:
            names |= sorted(group.items(), key=lambda pair: _sense_number(pair[0]))
        else:
            names |= ((c, name._replace(pos=pos_of(name.word))) for c, name in _senses(group))
    return names


def _sense_number(concept: SkosConcept) -> tuple[int, str]:
    number = "".join(concept.texts("tg:senseNumber"))
    return len(number), number


def _senses(group: dict[SkosConcept, ConceptName]) -> Iterator[tuple[SkosConcept, ConceptName]]:
    """ "Mercury (planet)" and "Mercury (metal)" are two senses, and so are two bare "Mercury"s.

    A remark in brackets stays in the label if it tells no two concepts apart, or if they are
    linked: an entry cannot link one of its senses to another.
    """
    is_linked = any(other in group for each in group for other in each.linked(*INVERSE, "related"))
    words: dict[str, list[tuple[SkosConcept, ConceptName]]] = {}
    for concept in sorted(group, key=lambda each: each.iri):
        is_whole = len(group) == 1 or is_linked
        name = ConceptName(concept.label, "", "") if is_whole else group[concept]
        words.setdefault(fold(name.word), []).append((concept, name))
    for senses in words.values():
        taken: set[str] = set()
        for number, (concept, name) in enumerate(senses, 1):
            # Without a remark, the broader concept tells a sense from the others.
            above = sorted(each.label for each in concept.linked(BROADER))
            sense = sense_name(name.sense or next(iter(above), str(number)))
            while sense in taken:
                sense = f"{sense} {number}"
            taken.add(sense)
            yield concept, name._replace(sense=sense if len(senses) > 1 else "")
