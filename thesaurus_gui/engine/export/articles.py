"""What is written about one headword, in any format."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..judgements.entries.entry import ACCEPTED, UNSORTED, ChosenExample, Entry, EntryWord
from ..words.word import Word

Term = Word | EntryWord
# A word listed under a headword, its verdict or "", and its score if the corpus gives one. It is a
# plain tuple because an export makes very many.
LinkedWord = tuple[Term, str, float | None]


class Section(NamedTuple):
    sense: str
    links: list[LinkedWord]  # The accepted first, and then the nearest.
    examples: Sequence[ChosenExample] = ()
    definition: str = ""
    note: str = ""
    is_found: bool = False  # Whether the program chose the sense's name.
    labels: tuple[str, ...] = ()


class Article(NamedTuple):
    head: Term
    sections: list[Section]  # The user's senses, and last what is unsorted.
    note: str = ""
    status: str = ""
    near_synonyms: Sequence[EntryWord] = ()
    synonym_note: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.sections or self.note or self.synonym_note)


def article_of(
    head: Term,
    entry: Entry,
    accepted_only: bool = True,
    score: Callable[[Term], float | None] = lambda _: None,
    neighbors: Sequence[LinkedWord] = (),
) -> Article:
    """Rejected words and drafted examples are left out, and so is a sense that then has nothing."""
    links: dict[str, list[LinkedWord]] = {sense: [] for sense in (*entry.senses, UNSORTED)}
    for each in sorted(entry.judgements, key=lambda each: not each.verdict):
        if each.verdict in ACCEPTED or not (each.verdict or accepted_only):
            links[each.sense].append((each, each.verdict, score(each)))
    links[UNSORTED] += neighbors
    sections = []
    for sense, words in links.items():
        about, examples = entry.details(sense), entry.examples_in(sense)
        examples = [each for each in examples if not each.is_drafted]
        if words or examples or about.definition or about.note or about.labels:
            written = about.definition, about.note, about.is_found, about.labels
            sections.append(Section(sense, words, examples, *written))
    return Article(
        head, sections, entry.note, entry.status, entry.near_synonyms, entry.synonym_note
    )


def labels_of(word: Term) -> tuple[str, ...]:
    """A neighbour that the entry does not hold has no usage labels."""
    return getattr(word, "labels", ())


def is_by_hand(word: Term) -> bool:
    return getattr(word, "by_hand", False)
