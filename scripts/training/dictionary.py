"""simplemma's dictionary of a language. It has one lemma for each form, and no parts of speech."""

import re

from simplemma.strategies import DefaultDictionaryFactory

from thesaurus_gui.engine.language.language import Language
from thesaurus_gui.engine.language.word_forms import without_enclitics


class Dictionary:
    def __init__(self, language: Language, infinitive: str, verb_form: str) -> None:
        """A verb is a lemma that matches `infinitive` and has a form that matches `verb_form`."""
        self._language = language
        self._lemma_of = dict(DefaultDictionaryFactory().get_dictionary(language.code).items())
        self.lemmas = set(self._lemma_of.values())
        is_verb_form = re.compile(verb_form).search
        inflected = {lemma for form, lemma in self._lemma_of.items() if is_verb_form(form)}
        self.verbs = {word for word in inflected if word.islower() and re.search(infinitive, word)}

    def verb_forms(self) -> list[tuple[str, str]]:
        """Forms with their verbs, the shortest first."""
        pairs = (pair for pair in self._lemma_of.items() if pair[1] in self.verbs)
        return sorted((pair for pair in pairs if pair[0].islower()), key=lambda pair: len(pair[0]))

    def _cased(self, word: str, tag: str) -> str:
        return word.capitalize() if tag == "NOUN" and self._language.capitalises_nouns else word

    def lemma(self, form: str, tag: str) -> str:
        """In lower case, as the form is. Empty if the dictionary lacks the form."""
        return self._lemma_of.get(self._cased(form, tag), "").lower()

    def is_lemma(self, word: str, tag: str) -> bool:
        return word in self.verbs if tag == "VERB" else self._cased(word, tag) in self.lemmas

    def is_verb(self, word: str, tag: str) -> bool:
        return self._cased(word, tag) in self.verbs or bool(self.host(word))

    def host(self, form: str) -> str:
        """The verb form in a word such as "dámelo". Empty if the word is no verb with pronouns."""
        if self._lemma_of.get(form) not in self.verbs and form in self._lemma_of:
            return ""
        hosts = without_enclitics(form, self._language.verb_enclitics)
        return next((host for host in hosts if self._lemma_of.get(host) in self.verbs), "")
