"""What a user chooses when building a thesaurus."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..base.errors import ThesaurusError, unknown_choice
from ..language.editions import LATEST_EDITION, Edition
from ..language.language import Language, language_in_edition

ANALYZERS = ("auto", "english", "plain", "spacy:NAME_OR_DIR")
UNITS = ("lemma", "form")
RULES = LATEST_EDITION.number
# Each pair is a corpus's size in tokens, and the default minimum count from that size on.
_MINIMUM_COUNTS = ((1_000_000, 10), (500_000, 5), (300_000, 3), (0, 2))


@dataclass(frozen=True)
class Settings:
    """How a thesaurus is built.

    Word lists and the grammar are held as their contents and not as file names, so that the
    thesaurus does not depend on other files.
    """

    language: str = "en"
    analyzer: str = "auto"
    grammar: str | None = None  # The text of a relation grammar, in place of the built-in one.
    unit: str = "lemma"
    phrases: bool = False
    terms: Sequence[str] = ()
    stopwords: Sequence[str] | None = None  # In place of the built-in list.
    corrections: Mapping[str, str] = field(default_factory=dict)  # form or lemma[/pos] -> lemma
    min_count: int | None = None
    drop_duplicates: bool = False
    phrasal_verbs: bool = True  # Whether English "give up" is one word.
    keep: Sequence[str] = ()  # Each a lemma[/pos] that is a headword in spite of the stop list.
    rules: int = RULES  # The number of their edition. An addition keeps the thesaurus's own.

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z]{2,3}", self.language):
            raise ThesaurusError(
                f"'{self.language}' is no language code. Give two or three small letters, "
                "such as en, de or fr."
            )
        if self.analyzer not in ANALYZERS and not self.spacy_pipeline:
            raise unknown_choice("analyser", self.analyzer, ANALYZERS)
        if self.unit not in UNITS:
            raise unknown_choice("unit", self.unit, UNITS)
        if self.min_count is not None and self.min_count < 1:
            raise ThesaurusError(f"The minimum count is {self.min_count}; it must be 1 or more.")
        if self.rules not in range(1, RULES + 1):
            raise ThesaurusError(
                f"This program has editions 1 to {RULES} of the rules, and not "
                f"{self.rules}. Update the program."
            )
        if any(isinstance(words, str) for words in (self.terms, self.stopwords, self.keep)):
            raise ThesaurusError("Terms and stop words are lists of words, not one string.")
        for name in ("terms", "stopwords", "keep"):
            if not isinstance(words := getattr(self, name), Sequence | None):
                object.__setattr__(self, name, sorted(words))

    @property
    def edition(self) -> Edition:
        return Edition(self.rules)

    @property
    def written_in(self) -> Language:
        """The language that `language` names, as this edition of the rules has it."""
        return language_in_edition(self.language, self.edition)

    @property
    def tagged_as(self) -> Language | None:
        """The language whose built-in tagger reads raw text. None if no built-in tagger does."""
        if self.analyzer == "english":
            return language_in_edition("en", self.edition)
        return self.written_in if self.analyzer == "auto" and self.written_in.tagger else None

    @property
    def analysed_as(self) -> Language:
        """The language whose lemmas and inflections apply. The analyser `english` can force it."""
        return self.tagged_as or self.written_in

    @property
    def spacy_pipeline(self) -> str:
        kind, _, pipeline = self.analyzer.partition(":")
        return pipeline if kind == "spacy" else ""

    @property
    def tags_english(self) -> bool:
        return self.tagged_as is not None and self.tagged_as.is_english

    @property
    def joins_phrasal_verbs(self) -> bool:
        """Whether a verb and its particle become one word."""
        is_wanted = self.phrasal_verbs and self.unit == "lemma"
        return is_wanted and self.analysed_as.is_english and self.edition.joins_phrasal_verbs

    def minimum_count(self, tokens: int) -> int:
        return self.min_count or next(count for size, count in _MINIMUM_COUNTS if tokens >= size)
