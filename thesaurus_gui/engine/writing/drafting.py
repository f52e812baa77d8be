"""A first draft of an entry, for a lexicographer to judge."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..base.errors import ThesaurusError, UnknownWord
from ..judgements.edits import emptied
from ..judgements.entry import ChosenExample, Entry, Judgement, SenseDetails
from ..judgements.records import one_line, sense_name
from ..senses.senses import Sense
from ..words.word import Word
from .choices import ChoiceGroup

MOST_SENSES = 4
FEWEST_WORDS, MOST_WORDS = 5, 8  # A sense gets its strong choices, within these bounds.
SHARED_FOR_EXAMPLE = 2  # A found sense lends its example to a group with this many of its words.


class _Drafted(NamedTuple):
    label: str
    words: Sequence[Word]
    definition: str = ""


def draft_entry(
    head: Entry, found: Sequence[Sense], choices: Callable[[str], list[ChoiceGroup]]
) -> Entry:
    """The groups of `choices` become senses.

    The corpus's `found` senses give the examples. One that no group covers becomes a sense too.
    """
    try:
        groups = choices(head.corpus_key or head.word)
    except UnknownWord:
        groups = []
    # A group with no strong choice is likely a sense that this corpus does not use.
    groups = [group for group in groups if any(each.strong for each in group.choices)] or groups
    drafted = [each for each in map(_from_group, groups) if each.words][:MOST_SENSES]
    listed = {word.key for each in drafted for word in each.words}
    for sense in found:
        nearest = sense.neighbors[:FEWEST_WORDS]
        if nearest and listed.isdisjoint(word.key for word in nearest):
            drafted.append(_Drafted(sense.label, nearest))
    if not drafted:
        raise ThesaurusError(f"No words like '{head.display}' are known, so there is no draft.")
    senses = {sense_name(each.label): each for each in drafted}
    return replace(
        emptied(head),
        senses=tuple(senses),
        sense_details=tuple(
            SenseDetails(name, each.definition, is_found=True) for name, each in senses.items()
        ),
        judgements=tuple(
            Judgement(word.word, word.pos, word.display, sense=name)
            for name, each in senses.items()
            for word in each.words
            if word.word != head.word
        ),
        examples=tuple(_examples(senses, found).values()),
    )


def _from_group(group: ChoiceGroup) -> _Drafted:
    alike = [each for each in group.choices if not each.is_opposite]
    count = min(max(sum(each.strong for each in alike), FEWEST_WORDS), MOST_WORDS)
    return _Drafted(group.label, [each.word for each in alike[:count]], group.definition or "")


def _examples(senses: dict[str, _Drafted], found: Sequence[Sense]) -> dict[str, ChosenExample]:
    """Each found sense's best sentence goes to the drafted sense that shares most words with it."""
    examples: dict[str, ChosenExample] = {}
    for sense in found:
        near = {word.key for word in sense.neighbors}
        shared = {name: len(near & {w.key for w in each.words}) for name, each in senses.items()}
        name = max(shared, key=shared.__getitem__)
        if sense.examples and shared[name] >= SHARED_FOR_EXAMPLE:
            best = sense.examples[0]
            examples.setdefault(name, ChosenExample(one_line(best.text), best.document, name))
    return examples
