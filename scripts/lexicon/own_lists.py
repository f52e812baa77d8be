"""Our own senses: connectives, idioms and recent words. The lists are model-written.

A line has a part of speech, the expressions that have the sense, further words for them, a
definition and examples. "|" parts the items of a column, and a word may end in a "(label)".
"""

import re
from collections.abc import Iterator
from pathlib import Path

from thesaurus_gui.engine.neural.place import Place

from .senses import Sense

_LABELLED = re.compile(r"(.*?)(?: \((\w+)\))?")


def _labels(column: str) -> dict[str, str]:
    return dict(_LABELLED.fullmatch(item).groups("") for item in column.split("|") if item)


def own_senses() -> Iterator[Sense]:
    for path in sorted(Path(__file__).parent.glob("*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            pos, expressions, others, definition, examples = line.split("\t")
            words, glosses = _labels(expressions), _labels(others)
            uses = [Place(*re.split(r"[][]", example)) for example in examples.split("|")]
            yield Sense("phrases", pos, [*words], definition, uses, [*glosses], words | glosses)
