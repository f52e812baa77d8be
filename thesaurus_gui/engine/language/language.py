"""One object for all that differs by language, loaded from the language's folder in resources/."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from ..base.resources import resource
from .contrasts import Contrasts
from .spelling import fold, lower

TAGGER_FILE = "tagger.npz"


@dataclass(frozen=True, eq=False)
class Language:
    """The fields come from the folder's language.toml. Its other files are read when needed."""

    code: str
    name: str
    folder: Path  # It does not exist for a language that we know nothing about.
    apostrophes: str = "whole"  # Or "clitics", as in "did|n't", or "elisions", as in "l'|eau".
    capitalises_nouns: bool = False
    has_dotless_i: bool = False  # Whether the small letter of "I" is "ı", as in Turkish.

    @property
    def is_english(self) -> bool:
        """English alone has rules in Python, for lemmas, inflections and the articles a and an."""
        return self.code == "en"

    def _text(self, name: str) -> str:
        """A file of the folder. Empty if the language has none of that name."""
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.exists() else ""

    @cached_property
    def tagger(self) -> Path | None:
        """The file of the tagger's weights, if there is a tagger."""
        return path if (path := self.folder / TAGGER_FILE).exists() else None

    @cached_property
    def grammar(self) -> str:
        """The text of the relation grammar. Empty if there is none."""
        return self._text("relations.grammar")

    @cached_property
    def first_grammar(self) -> str:
        """That of edition 1 of the rules, which older thesauri keep."""
        return self._text("relations-1.grammar")

    @cached_property
    def contrasts(self) -> Contrasts:
        return Contrasts(**tomllib.loads(self._text("opposites.toml")))

    @cached_property
    def abbreviations(self) -> list[str]:
        """Words whose full stop ends no sentence. The English list serves a language with none."""
        return self._text("abbreviations.txt").split() or english().abbreviations

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """Our own list, or else that of the stop-words library. Empty if neither has one."""
        if own := self._text("function-words.txt").split():
            return frozenset(own)
        import stop_words

        if self.code not in stop_words.LANGUAGE_MAPPING:
            return frozenset()
        return frozenset(map(fold, stop_words.get_stop_words(self.code)))

    @cached_property
    def has_lemmas(self) -> bool:
        """Whether `plain_lemma` has a dictionary of this language."""
        from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

        return self.code in SUPPORTED_LANGUAGES

    def plain_lemma(self, form: str) -> str:
        """A form's lemma in lower case, for a word whose part of speech is not known."""
        import simplemma

        return lower(simplemma.lemmatize(form, self.code) if self.has_lemmas else form)


@cache
def languages_with_folders() -> dict[str, Language]:
    """By code."""
    found = (
        Language(folder=path.parent, **tomllib.loads(path.read_text(encoding="utf-8")))
        for path in sorted(resource("").glob("*/language.toml"))
    )
    return {language.code: language for language in found}


@cache
def language_of(code: str) -> Language:
    """The language with that code. One that has no folder gets the defaults."""
    return languages_with_folders().get(code) or Language(code, code, resource(code))


def english() -> Language:
    return language_of("en")
