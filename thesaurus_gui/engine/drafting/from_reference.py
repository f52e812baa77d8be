"""The senses of a draft for a word that has no lines to sort."""

from ..base.errors import UnknownWord
from ..judgements.entries.text import sense_name
from ..writing.choices import ChoiceGroup, choices
from ..writing.sources import WordSources
from .drafted_sense import FEWEST_WORDS, MOST_OPPOSITES, MOST_WORDS, DraftedSense

MOST_GROUPS = 4


def reference_senses(sources: WordSources, word: str, count: int | None) -> list[DraftedSense]:
    """Those groups of choices that have a strong word of the corpus. If none has, any will do."""
    try:
        groups = choices(sources, word)
    except UnknownWord:
        return []
    attested = [g for g in groups if any(each.strong and each.word.count for each in g.choices)]
    if count:
        attested += [each for each in groups if each not in attested]
    senses = map(_from_group, (attested or groups)[: count or MOST_GROUPS])
    return [each for each in senses if each.words]


def _from_group(group: ChoiceGroup) -> DraftedSense:
    similar = [each for each in group.choices if not each.is_opposite]
    likely = [each.word for each in similar if each.strong or each.word.count]
    count = min(max(sum(each.strong for each in similar), FEWEST_WORDS), MOST_WORDS)
    opposed = [each.word for each in group.choices if each.is_opposite and each.word.count]
    words = (likely or [each.word for each in similar])[:count] + opposed[:MOST_OPPOSITES]
    return DraftedSense(sense_name(group.label), words, group.definition or "")
