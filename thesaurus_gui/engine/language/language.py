"""One object for all that differs by language, loaded from the language's folder in resources/."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from ..base.resources import resource, resource_text
from .contrasts import Contrasts
from .editions import LATEST_EDITION, Edition
from .orthography import Orthography
from .spelling import fold, lower
from .word_forms import WordForms

TAGGER_FILE, WORD_FORMS_FILE = "tagger.npz", "word-forms.tsv.gz"
_NO_FOLDER = "no-language"


@dataclass(frozen=True, eq=False)
class Language:
    """The fields come from the folder's language.toml; see docs/maintainers/training.md.

    The folder's other files are read when they are needed.
    """

    code: str
    name: str
    folder: Path  # It does not exist for a language that we know nothing about.
    apostrophes: str = "whole"  # Or "clitics", as in "did|n't", or "elisions", as in "l'|eau".
    capitalises_nouns: bool = False
    has_dotless_i: bool = False  # Whether the small letter of "I" is "ı", as in Turkish.
    has_cases: bool = False  # Whether nouns and adjectives change with their role in the sentence.
    has_dotted_ordinals: bool = False  # "am 3. Mai"
    has_separable_verbs: bool = False  # "steht ... auf" is a form of "aufstehen".
    has_gender_marks: bool = False  # "Lehrer*innen"
    proclitics: Sequence[str] = ()  # Cut off a word's start: "l'".
    enclitics: Sequence[str] = ()  # Cut off a word's end: "-il".
    verb_enclitics: Sequence[str] = ()  # Pronouns that are written as part of a verb: "dámelo".
    whole_words: Sequence[str] = ()  # Never cut: "rendez-vous".
    joiners: str = ""  # Punctuation that joins the parts of a word, as a hyphen does.
    optional_marks: str = ""  # Characters that a word is the same without: Arabic's vowel marks.
    spaced_closing_quotes: str = ""  # Those that a space comes before, as in French.
    respellings: Mapping[str, str] = field(default_factory=dict)  # Old spellings, and today's.
    prepositions: Mapping[str, str] = field(default_factory=dict)  # The "de" in "du".
    infinitive_markers: Sequence[str] = ()  # What the grammar allows before a verb's infinitive.
    has_bare_infinitives: bool = True  # Whether it also links one that has no marker.
    after_verbs: str = ""  # Words that follow a verb at a sentence's start, and seldom a noun.
    edition: Edition = LATEST_EDITION  # Of the rules. It does not come from language.toml.

    @property
    def is_english(self) -> bool:
        """English alone has rules in Python, for lemmas, inflections and the articles a and an."""
        return self.code == "en"

    def _text(self, name: str) -> str:
        """A file of the folder. Empty if the language has none of that name."""
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.exists() else ""

    @cached_property
    def _spelling_changes(self) -> tuple[dict[int, None], dict[str, str]]:
        cases = (str.upper, str.title, str.lower)
        words = {case(old): case(new) for old, new in self.respellings.items() for case in cases}
        return dict.fromkeys(map(ord, self.optional_marks)), words

    def respelt(self, forms: Sequence[str]) -> Sequence[str]:
        """The forms without their optional marks, and in today's spelling."""
        marks, words = self._spelling_changes
        if marks:
            forms = [form.translate(marks) or form for form in forms]
        return list(map(words.get, forms, forms)) if words else forms

    @cached_property
    def orthography(self) -> Orthography:
        def is_known(word: str) -> bool:
            return bool(self.word_forms and self.word_forms.knows(word))

        rules = self._text("spelling.toml") if self.edition.unifies_spellings else ""
        return Orthography(is_known, **tomllib.loads(rules))

    def shown(self, lemma: str, pos: str) -> str:
        """A lower-case lemma with the capital that the language gives to a noun, if it does."""
        return lemma[:1].upper() + lemma[1:] if self.capitalises_nouns and pos == "n" else lemma

    @cached_property
    def tagger(self) -> Path | None:
        """The file of the tagger's weights, if there is a tagger."""
        return path if (path := self.folder / TAGGER_FILE).exists() else None

    @cached_property
    def word_forms(self) -> WordForms | None:
        """The lemma of each form by its tag, for a language other than English with a tagger."""
        if not (path := self.folder / WORD_FORMS_FILE).exists():
            return None
        nouns = self._text("uninflected-nouns.txt") if self.edition.knows_uninflected_nouns else ""
        table = WordForms.load(path, *self.verb_enclitics)
        return table.amended(self.orthography.spellings_of, frozenset(nouns.split()))

    @cached_property
    def grammar(self) -> str:
        """The text of the relation grammar. Empty if there is none."""
        name = "relations" if self.edition.has_revised_grammar else "relations-1"
        return self._text(f"{name}.grammar")

    @cached_property
    def contrasts(self) -> Contrasts:
        return Contrasts(**tomllib.loads(self._text("opposites.toml")))

    @cached_property
    def abbreviations(self) -> list[str]:
        """Words whose full stop ends no sentence. The English list serves a language with none."""
        return self._text("abbreviations.txt").split() or english().abbreviations

    @cached_property
    def adjectives(self) -> dict[str, bool]:
        """Adjectives that the tagger mistakes for nouns, each with whether it can be a noun."""
        words = self._text("adjectives.txt") if self.edition.corrects_english_adjectives else ""
        return {word.removesuffix("/n"): word.endswith("/n") for word in words.split()}

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """The function words. Empty if the language has no list of them."""
        if (own := self._text("function-words.txt").split()) or self.edition.uses_language_folders:
            return frozenset(own)
        import stop_words

        if self.code not in stop_words.LANGUAGE_MAPPING:
            return frozenset()
        return frozenset(map(fold, stop_words.get_stop_words(self.code)))

    @property
    def support(self) -> str:
        """What a build in this language gets, in words for the user."""
        if self.tagger:
            return "parts of speech, lemmas, grammar and opposites"
        gets = ["lemmas"] * self.has_lemmas + ["a stop list"] * bool(self.stop_words)
        return " and ".join(gets) or "word forms only"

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
    """The languages that have a folder in resources/, by code."""
    found = (
        Language(folder=path.parent, **tomllib.loads(path.read_text(encoding="utf-8")))
        for path in sorted(resource("").glob("*/language.toml"))
    )
    return {language.code: language for language in found}


@cache
def language_of(code: str) -> Language:
    """The language with that code. One that has no folder gets the defaults."""
    return languages_with_folders().get(code) or Language(code, code, resource(_NO_FOLDER))


@cache
def language_in_edition(code: str, edition: Edition) -> Language:
    """The language as that edition of the rules knows it."""
    latest = language_of(code)
    if edition == LATEST_EDITION:
        return latest
    if edition.uses_language_folders or latest.is_english:
        has_gender_marks = latest.has_gender_marks and edition.joins_gender_forms
        return replace(latest, edition=edition, has_gender_marks=has_gender_marks)
    facts = tomllib.loads(resource_text("edition-1.toml")).get(code, {})
    folder = resource(facts.pop("folder", _NO_FOLDER))
    return Language(code, latest.name, folder, **facts, edition=edition)


def languages() -> list[Language]:
    """The languages that have a name here: those with a tagger first, and then by name.

    Each has a `code`, a `name`, and its `support`, which says what a build in it gets. A build also
    takes any other code.
    """
    return sorted(languages_with_folders().values(), key=lambda each: (not each.tagger, each.name))


def english() -> Language:
    return language_of("en")
