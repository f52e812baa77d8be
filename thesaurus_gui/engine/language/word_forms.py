"""Lemmas by part of speech, from a language's table of word forms.

The table has a line for each form and tag: "häuser", NOUN, "haus", and its features, such as
"Plur". For forms that it lacks, it has lines for endings, which start with "*". In place of a
lemma, those have the likeliest changes: "2:er 1:" says to replace two letters by "er", or else to
drop one. A line with only a word says that the word is a lemma, and no verb.
"""

import gzip
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from copy import copy
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from .tags import main_tag

OPEN_CLASSES = ("NOUN", "VERB", "ADJ")  # The tags whose unknown forms are guessed.
CLASS_OF_POS = dict(zip("nva", OPEN_CLASSES, strict=True))
LONGEST_ENDING = 5
_SHORTEST_LAST_PART = 5  # The letters that a compound's last part must have to be recognised.
_MOST_ENCLITICS = 3
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


class Reading(NamedTuple):
    lemma: str
    features: str  # Two forms with the same features fit the same place in a sentence.


@cache
def word_class(tag: str) -> str:
    """The tag under which the table lists a form. Auxiliaries are among the verbs."""
    return "VERB" if tag == "AUX" else main_tag(tag)


def shared_start(one: str, other: str) -> int:
    """How many letters the two words have in common at their start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def without_enclitics(form: str, enclitics: Sequence[str]) -> Iterator[str]:
    """What the form would be if it ended in one or more of the pronouns: "dáme", "dame", "da"."""
    hosts = [form]
    for _ in range(_MOST_ENCLITICS):
        hosts = [host[: -len(end)] for host in hosts for end in enclitics if host.endswith(end)]
        for host in hosts:
            # A pronoun can add a stress mark to its verb ("mirándola"), or keep one ("miróla").
            yield from (host, host.translate(_UNSTRESSED)) if len(host) > 1 else ()


class WordForms:
    def __init__(self, lines: Iterable[str], enclitics: Sequence[str] = ()) -> None:
        self._enclitics = tuple(enclitics)
        # By "form<tab>tag". The rest of a line is split only when it is needed.
        self._rows = {key: rest for key, _, rest in (line.partition("\t\t") for line in lines)}
        self._spellings_of: Callable[[str], Sequence[str]] = lambda word: (word,)
        self._uninflected_nouns: Container[str] = ()

    @classmethod
    @cache
    def load(cls, path: Path, *enclitics: str) -> Self:
        return cls(gzip.decompress(path.read_bytes()).decode().split("\n"), enclitics)

    def amended(
        self, spellings_of: Callable[[str], Sequence[str]], uninflected_nouns: Container[str]
    ) -> Self:
        """A copy of the table that finds a word under any spelling, and gives the standard one."""
        table = copy(self)
        table._spellings_of, table._uninflected_nouns = spellings_of, uninflected_nouns
        return table

    def listed(self, form: str, tag: str) -> Reading | None:
        """What the table itself has for a lower-case form and a word class."""
        row = self._rows.get(f"{form}\t{tag}")
        return Reading(*row.split("\t")) if row else None

    def add(self, line: str) -> None:
        key, _, rest = line.partition("\t\t")
        self._rows[key] = rest

    def knows(self, word: str) -> bool:
        return word in self._rows or any(f"{word}\t{tag}" in self._rows for tag in OPEN_CLASSES)

    def is_lemma(self, word: str, tag: str) -> bool:
        row = self._rows.get(f"{word}\t{tag}")
        return row.startswith(f"{word}\t") if row else tag != "VERB" and word in self._rows

    def reading(self, form: str, tag: str) -> Reading:
        """The lemma and features of a lower-case form. An unknown form is its own lemma."""
        spellings = self._spellings_of(form)
        lemma, features = self._reading(spellings, word_class(tag))
        if lemma != spellings[0]:
            is_uninflected = tag == "NOUN" and spellings[0] in self._uninflected_nouns
            lemma = spellings[0] if is_uninflected else self._spellings_of(lemma)[0]
        return Reading(lemma, features)

    def _reading(self, spellings: Sequence[str], tag: str) -> Sequence[str]:
        """The lemma and the features. A build asks for every type, so this makes few objects."""
        is_lemma = False
        for spelling in spellings:
            if row := self._rows.get(f"{spelling}\t{tag}"):
                return row.split("\t")
            is_lemma |= tag != "VERB" and spelling in self._rows
        if tag not in OPEN_CLASSES or (tag == "NOUN" and is_lemma):
            return spellings[0], ""
        first = None
        for guess in self.guesses(spellings, tag):
            if self.is_lemma(guess[0], tag):
                return guess
            first = first or guess
        return first if first and not is_lemma else (spellings[0], "")

    def class_of_false_verb(self, form: str) -> str:
        """ADJ or NOUN, if the table has the form as that and only an ending suggests a verb.

        Otherwise it is empty. As a verb, "inquiet" would get the lemma "inquiettre".
        """
        tag = "ADJ" if f"{form}\tADJ" in self._rows else "NOUN"
        if f"{form}\t{tag}" not in self._rows or f"{form}\tVERB" in self._rows:
            return ""
        is_verb = any(self._by_parts(form, "VERB")) or any(
            self.is_lemma(lemma, "VERB") for lemma, _ in self._by_ending(form, "VERB")
        )
        return "" if is_verb else tag

    def guesses(self, spellings: Sequence[str], tag: str) -> Iterator[tuple[str, str]]:
        """The lemmas and features that a form's parts and ending suggest, the likeliest first."""
        for spelling in spellings:
            yield from self._by_parts(spelling, tag)
        # The spelling with "ß" comes last, and no ending can cut that letter in two.
        for spelling in reversed(spellings):
            yield from self._by_ending(spelling, tag)

    def _by_parts(self, form: str, tag: str) -> Iterator[tuple[str, str]]:
        if tag == "VERB" and form.endswith(self._enclitics):
            for host in without_enclitics(form, self._enclitics):
                if found := self.listed(host, tag):
                    yield found.lemma, ""
        # A compound, or a word with a prefix, is inflected as its last part is.
        key = f"{form}\t{tag}"
        for start in range(2, len(form) - _SHORTEST_LAST_PART + 1):
            if row := self._rows.get(key[start:]):
                lemma, features = row.split("\t")
                yield form[:start] + lemma, features
                break

    def _by_ending(self, form: str, tag: str) -> Iterator[tuple[str, str]]:
        for length in range(min(LONGEST_ENDING, len(form) - 2), 0, -1):
            if row := self._rows.get(f"*{form[-length:]}\t{tag}"):
                for cut, ending, features in _changes(row):
                    yield form[: len(form) - cut] + ending, features


@cache
def _changes(row: str) -> list[tuple[int, str, str]]:
    """From an ending's row: how many letters to cut, what to add, and the form's features."""
    changes, features = row.split("\t")
    pairs = (change.split(":", 1) for change in changes.split())
    return [(int(cut), ending, features) for cut, ending in pairs]
