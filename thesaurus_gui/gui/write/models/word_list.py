"""The engine's replacements, choices and found words, as one kind of list for the writer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .... import PARTS_OF_SPEECH, Choice, ChoiceGroup, Replacement, Suggestions, Word
from ...base.wording import source_name

if TYPE_CHECKING:
    from .... import FoundWord, Meaning

_PREVIEW_REACH = 60  # characters on each side of the new word


@dataclass(frozen=True, eq=False)
class OtherWord:
    text: str  # As it would be put in or copied.
    lemma: str
    pos: str
    sense: int | None = None
    labels: Sequence[str] = ()
    strong: bool = True
    is_opposite: bool = False
    sources: Sequence[str] = ()
    reasons: Sequence[str] = ()
    definition: str = ""  # Set if the list shows it beside the word.
    replacement: Replacement | None = None

    @property
    def key(self) -> str:
        return self.lemma if self.pos in ("", "x") else f"{self.lemma}/{self.pos}"

    @property
    def as_word(self) -> Word:
        return Word(self.lemma.lower(), self.pos or "x", 0, self.lemma, False)

    @property
    def marks(self) -> str:
        """What must stand beside the word wherever it is listed."""
        return ", ".join(["opposite"] * self.is_opposite + [*self.labels])

    @property
    def labelled(self) -> str:
        return f"{self.text} ({self.marks})" if self.marks else self.text

    @property
    def why(self) -> str:
        if not self.sources:
            return ""
        *others, last = map(source_name, self.sources)
        reasons = "the opposite" if self.is_opposite else ", ".join(self.reasons)
        return f"From {', '.join(others)}{' and ' * bool(others)}{last}: {reasons}"

    @property
    def in_sentence(self) -> tuple[str, str, str]:
        """The writer's sentence with this word: what is before it, the word, and what is after."""
        if not self.replacement:
            return "", "", ""
        text, edits = self.replacement.sentence, self.replacement.edits
        start = edits[0][0]
        end = edits[-1][1] + sum(len(new) - (last - first) for first, last, new in edits)
        before = re.split(r"(?<=[a-z][.!?])\s+(?=[A-Z“])", text[: start + 1])[-1][:-1]
        after = re.split(r"(?<=[.!?])\s+(?=[A-Z“])", text[end:])[0]
        if len(before) > _PREVIEW_REACH:
            before = re.sub(r"^\S*\s", "… ", before[-_PREVIEW_REACH:])
        if len(after) > _PREVIEW_REACH:
            after = re.sub(r"\s\S*$", "\u00a0…", after[:_PREVIEW_REACH])
        return before, text[start:end], after


@dataclass(frozen=True)
class WordGroup:
    title: str
    words: Sequence[OtherWord]
    original: OtherWord | None = None  # The word that they would stand for, in this sense.


@dataclass(frozen=True)
class WordList:
    """It has either groups, or a message that says why not."""

    title: str = ""
    groups: Sequence[WordGroup] = ()
    message: str = ""
    has_good_match: bool = True

    @property
    def words(self) -> list[OtherWord]:
        return [word for group in self.groups for word in group.words]

    def original_of(self, word: OtherWord | None) -> OtherWord | None:
        """What a listed word would stand for. With no word, what the list is about."""
        groups = (group for group in self.groups if word is None or word in group.words)
        return next((group.original for group in groups), None)


def _sense_title(sense: ChoiceGroup | Meaning) -> str:
    about = sense.definition or sense.label
    return about if sense.pos in ("", "x") else f"{PARTS_OF_SPEECH[sense.pos]}: {about}"


def _offered(offer: Choice | Replacement) -> OtherWord:
    return OtherWord(
        offer.text,
        offer.word.word,
        offer.word.pos,
        offer.sense,
        offer.labels,
        offer.strong,
        isinstance(offer, Choice) and offer.is_opposite,
        offer.sources,
        offer.reasons,
        replacement=offer if isinstance(offer, Replacement) else None,
    )


def _other_words(word: str, groups: Sequence[WordGroup], has_good_match: bool = True) -> WordList:
    message = "" if groups else f"There is no other word for “{word}” here."
    return WordList(f"Other words for “{word}”", groups, message, has_good_match)


def of_choices(word: str, groups: Sequence[ChoiceGroup]) -> WordList:
    def listed(group: ChoiceGroup) -> WordGroup:
        original = OtherWord(group.lemma, group.lemma, group.pos, group.sense)
        return WordGroup(_sense_title(group), [*map(_offered, group.choices)], original)

    return _other_words(word, [*map(listed, groups)])


def of_suggestions(written: str, found: Suggestions) -> WordList:
    """The senses are in the order of their best words, so the best word of all comes first."""
    original = OtherWord(found.word.display, found.word.word, found.word.pos, found.sense)
    by_meaning: dict[Meaning | None, list[OtherWord]] = {}
    strong = {each.text for each in found.replacements if each.strong}
    partners = {each.text: _offered(each) for each in found.partners if each.text not in strong}
    for each in found.replacements:
        if each.text not in partners:  # No word is listed twice.
            by_meaning.setdefault(each.meaning, []).append(_offered(each))
    groups = [
        WordGroup(_sense_title(meaning) if meaning else "used in a similar way", words, original)
        for meaning, words in by_meaning.items()
    ]
    if partners:
        title = f"{PARTS_OF_SPEECH[found.word.pos]}s that go with “{found.partner}”"
        groups.insert(1, WordGroup(title, [*partners.values()], original))
    return _other_words(written, groups, found.has_good_match)


def of_spellings(word: str, spellings: Sequence[str]) -> WordList:
    """None is selected, since any may be the wrong guess."""
    words = [OtherWord(each, each, "x") for each in spellings]
    return WordList("", [WordGroup(f"“{word}” is not known. Did you mean:", words)], "", False)


def of_found(typed: str, found: Sequence[FoundWord], with_definitions: bool) -> WordList:
    words = [
        OtherWord(
            each.word,
            each.word,
            each.pos,
            each.sense,
            each.labels,
            definition=(each.definition or "") * with_definitions,
        )
        for each in found
    ]
    title = f"Words for “{typed}”" if with_definitions else f"Words like {typed}"
    if not words:
        return WordList(title, message=f"No word was found for “{typed}”.")
    return WordList(title, [WordGroup("", words)])
