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
FEWEST_SHARED = 2  # A sense of the corpus matches a group of choices if they share this many words.


@dataclass
class _Drafted:
    name: str
    words: Sequence[Word]
    keys: set[str]  # Of all the words that belong to this sense, listed or not.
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
        _add_corpus_sense(drafted, sense, None if number else main)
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
    """The groups with a strong choice that the corpus has. If there are none, any will do."""
    attested = [g for g in groups if any(each.strong and each.word.count for each in g.choices)]
    return (attested or groups)[:MOST_GROUPS]


def _from_group(group: ChoiceGroup) -> _Drafted:
    similar = [each for each in group.choices if not each.is_opposite]
    likely = [each.word for each in similar if each.strong or each.word.count]
    count = min(max(sum(each.strong for each in similar), FEWEST_WORDS), MOST_WORDS)
    opposed = [each.word for each in group.choices if each.is_opposite and each.word.count]
    words = (likely or [each.word for each in similar])[:count] + opposed[:MOST_OPPOSITES]
    keys = {each.word.key for each in group.choices}
    return _Drafted(sense_name(group.label), words, keys, group.definition or "")


def _add_corpus_sense(drafted: list[_Drafted], sense: Sense, default: _Drafted | None) -> None:
    """Gives the sense's example to the drafted sense that it matches, or else to a new one."""
    near = {word.key for word in sense.neighbors}
    match = max(drafted, key=lambda each: len(near & each.keys), default=None)
    if not (match and len(near & match.keys) >= FEWEST_SHARED):
        match = default
    if not match:
        listed = {word.key for each in drafted for word in each.words}
        if not (words := [word for word in sense.neighbors if word.key not in listed]):
            return
        drafted.append(match := _Drafted(sense_name(sense.label), words[:FEWEST_WORDS], near))
    if sense.examples and not match.example:
        text, document = one_line(sense.examples[0].text), sense.examples[0].document
        match.example = ChosenExample(text, document, match.name, is_drafted=True)
