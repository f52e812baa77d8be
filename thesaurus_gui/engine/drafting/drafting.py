"""A first draft of an entry, for a lexicographer to judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..base.errors import ThesaurusError, UnknownWord
from ..judgements.entries.edits import emptied, tidy
from ..judgements.entries.entry import ChosenExample, Entry, Judgement, SenseDetails
from ..judgements.entries.text import one_line, sense_name
from ..senses.senses import Sense, senses
from ..words.word import Word
from ..writing.choices import ChoiceGroup, choices
from ..writing.sources import WordSources

MOST_GROUPS = 4
FEWEST_WORDS, MOST_WORDS = 5, 8  # A sense gets its strong choices, within these bounds.
MOST_OPPOSITES = 2
SAME_SENSE = 2  # A found sense is taken for a group of choices if they share this many words.


@dataclass
class _Drafted:
    name: str
    words: Sequence[Word]
    known_by: set[str]  # The keys of all the words that point to this sense, listed or not.
    gloss: str = ""
    example: ChosenExample | None = None


def draft_entry(sources: WordSources, head: Entry) -> Entry:
    """The word's groups of choices become its senses.

    The senses found in the corpus give the examples. One that matches no group is added.
    """
    units = sources.model.lookup.readings(head.corpus_key) if head.corpus_key else []
    found = senses(sources.model, sources.space, units[0]) if units else []
    try:
        groups = choices(sources, head.corpus_key or head.word)
    except UnknownWord:
        groups = []
    drafted = [each for each in map(_from_group, _worth_drafting(groups)) if each.words]
    # A word's neighbours are often of its kind without being synonyms, so they may match no group.
    # The commonest found sense is then taken for the first group, if the corpus has its words.
    main = next((each for each in drafted[:1] if any(word.count for word in each.words)), None)
    for number, sense in enumerate(found):
        _add_found(drafted, sense, None if number else main)
    if not drafted:
        raise ThesaurusError(f"No words like '{head.display}' are known, so there is no draft.")
    words = (
        Judgement(word.word, word.pos, word.display, sense=each.name)
        for each in drafted
        for word in each.words
        if word.word != head.word
    )
    draft = replace(
        emptied(head),
        judgements=tuple(words),
        examples=tuple(each.example for each in drafted if each.example),
        sense_details=tuple(SenseDetails(e.name, is_found=True, gloss=e.gloss) for e in drafted),
    )
    return tidy(draft)


def _worth_drafting(groups: list[ChoiceGroup]) -> list[ChoiceGroup]:
    """A group is left out if the corpus has none of its strong choices, unless all are so."""
    attested = [g for g in groups if any(each.strong and each.word.count for each in g.choices)]
    return (attested or groups)[:MOST_GROUPS]


def _from_group(group: ChoiceGroup) -> _Drafted:
    alike = [each for each in group.choices if not each.is_opposite]
    likely = [each.word for each in alike if each.strong or each.word.count]
    count = min(max(sum(each.strong for each in alike), FEWEST_WORDS), MOST_WORDS)
    opposed = [each.word for each in group.choices if each.is_opposite and each.word.count]
    words = (likely or [each.word for each in alike])[:count] + opposed[:MOST_OPPOSITES]
    known_by = {each.word.key for each in group.choices}
    return _Drafted(sense_name(group.label), words, known_by, group.definition or "")


def _add_found(drafted: list[_Drafted], sense: Sense, otherwise: _Drafted | None) -> None:
    near = {word.key for word in sense.neighbors}
    same = max(drafted, key=lambda each: len(near & each.known_by), default=None)
    if not (same and len(near & same.known_by) >= SAME_SENSE):
        same = otherwise
    if not same:
        listed = {word.key for each in drafted for word in each.words}
        if not (words := [word for word in sense.neighbors if word.key not in listed]):
            return
        drafted.append(same := _Drafted(sense_name(sense.label), words[:FEWEST_WORDS], near))
    if sense.examples and not same.example:
        best = sense.examples[0]
        same.example = ChosenExample(one_line(best.text), best.document, same.name, is_drafted=True)
