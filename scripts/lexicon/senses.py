"""A sense as the script handles it, whichever dictionary it comes from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from thesaurus_gui.engine.language.inflection import inflect
from thesaurus_gui.engine.language.tags import POS_OF_TAG
from thesaurus_gui.engine.language.word_tables import INFLECTIONS
from thesaurus_gui.engine.neural.place import Place

LONGEST_EXAMPLE = 200  # characters


@dataclass(eq=False)
class Sense:
    source: str
    pos: str
    words: list[str]
    definition: str
    uses: list[Place] = field(default_factory=list)
    glosses: list[str] = field(default_factory=list)  # Other words that say the same.
    labels: dict[str, str] = field(default_factory=dict)  # By word, as its dictionary has them.
    rank: int = 1  # Its place among its word's senses, in its own dictionary.


def uses_in(examples: Iterable[str], words: list[str], pos: str) -> Iterator[Place]:
    """The examples that have one of the words, in any form."""
    tags = ["", *(tag for tag in INFLECTIONS if POS_OF_TAG[tag] == pos)]
    if not (examples := [each for each in examples if len(each) <= LONGEST_EXAMPLE]):
        return
    forms = sorted(
        {inflect(word, tag) for word in words for tag in tags}, key=lambda f: (-len(f), f)
    )
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, forms))})\b", re.IGNORECASE)
    for example in examples:
        if found := pattern.search(example):
            yield Place.of(example, *found.span())
