"""Decides which word a token is: its lemma and part of speech, written "lemma/pos"."""

import re
from collections.abc import Callable
from string import ascii_lowercase

import numpy as np

from ..base.numbering import Numbering, are_among
from ..base.spans import CAPITAL, DIGIT, NOT_ASCII, SIGN, SMALL, Spans
from ..language.lemmas import EXCEPTIONAL_FORMS, INFLECTED_TAGS, english_lemma
from ..language.spelling import fold, lower
from ..language.tags import NAME_TAGS, POS_OF_TAG, TAGS, UNTAGGED
from ..language.word_forms import word_class
from ..language.word_tables import dictionary, listed_lemmas
from ..settings.building import Settings
from ..store.lexicon import FUNCTION

# Content words that are spelt like English stop words. Their tags tell them apart.
_CONTENT_HOMOGRAPHS = {"being/n", "can/n", "may/n", "might/n", "mine/n", "mine/v", "own/v"}
_CONTENT_HOMOGRAPHS |= {"us/n", "will/n"}
_LIKELY_NAME_COUNT = 3  # A word must be tagged as a name this often to count as one.
_OUTWEIGHS = 3  # A spelling's usual tag overrules one that is this many times rarer.
_INFLECTED_VERBS = {tag for tag in TAGS if word_class(tag) == "VERB"} - {"VERB:Inf"}
_DATE = re.compile(r"(?:mid|end|early|late|pre|post)-\d")
# Words with a digit, which the tagger takes for numbers: 3D, 4WD and mp3, but not 1ST, 5PM or 2M.
_CODE = re.compile(r"\d(?!(?:ST|ND|RD|TH|[AP]M|[A-CKMX])$)[A-Z]{1,3}|[A-Za-z]{2,}\d{1,2}")
_TAGS_OF_CODES = ("CD", "JJ", "NN", "NNP")
_NUMBER_NAMES = (f"(number)/{FUNCTION}", f"(year)/{FUNCTION}")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# Single letters and Roman numerals label things ("plan b", "Henry viii"), and are no headwords.
_LABELS = {
    *ascii_lowercase,
    *"αβγδεζθλμπρστφχψω",
    *("x" * tens + units for tens in range(4) for units in _ROMAN_UNITS),
}


class UnitNamer:
    """Called with a token's form and tag, it returns the name of its unit, "lemma/pos".

    `usual_use` takes a lower-case spelling, and gives its commonest tag in the corpus and how often
    it has that tag, or None if the corpus lacks the spelling.
    """

    def __init__(
        self, settings: Settings, usual_use: Callable[[str], tuple[str, int] | None]
    ) -> None:
        self._usual_use = usual_use
        self._language = settings.written_in
        self._keeps_forms = settings.unit == "form"
        self._english = settings.analysed_as.is_english
        self._knows_codes = self._english and settings.edition.keeps_words_with_digits
        self._dictionary = dictionary() if self._english else {}
        self._standard = settings.analysed_as.orthography.standard
        self._doubted_tags = _INFLECTED_VERBS if settings.edition.corrects_false_verbs else set()
        self._corrections = {self._listed(a): fold(b) for a, b in settings.corrections.items()}
        self._word_forms = settings.analysed_as.word_forms
        # Outside English, a noun is never a stop word: German "Weg" is spelt like the adverb "weg".
        self._keeps_all_nouns = settings.stopwords is None and not self._english
        if settings.stopwords is None:
            self._stop_words = self._language.stop_words
            self._kept = _CONTENT_HOMOGRAPHS if self._english else set()
        else:
            self._stop_words, self._kept = frozenset(map(self._listed, settings.stopwords)), set()
        self._lists_verbs_apart = self._keeps_all_nouns and settings.edition.lists_stop_verbs_apart
        self._kept = self._kept | {*map(self._listed, settings.keep)}

    def _listed(self, item: str) -> str:
        """An item of a user's list, "word" or "word/pos", in the standard spelling."""
        word, slash, pos = fold(item).partition("/")
        return self._standard(word) + slash + pos

    def name_all(
        self, forms: Spans, tags: Spans, lemmas: Spans, counts: np.ndarray, attested: Numbering
    ) -> Spans:
        """The unit's name for each type. `attested` has the spellings that `usual_use` knows.

        Most types are numbers, rare names and rare nouns. Those are named in bulk.
        """
        tag_numbers = Numbering(TAGS).find(tags)
        endings = Spans.of([f"/{POS_OF_TAG.get(tag, FUNCTION)}" for tag in TAGS])
        names = forms.lowered.followed_by(endings.take(tag_numbers)) + _NUMBER_NAMES
        order = np.arange(len(forms))
        is_number = forms.first(1).have(DIGIT) & ~forms.have(CAPITAL | NOT_ASCII)
        is_year = (forms.kinds == DIGIT) & (forms.sizes == 4)
        order[is_number] = len(forms) + is_year[is_number]
        is_plain = self._are_own_lemmas(forms.lowered, tag_numbers, attested) & (lemmas.sizes == 0)
        rest = ~(is_number | is_plain)
        named = map(
            self, *(each.take(rest) for each in (forms, tags, lemmas)), counts[rest].tolist()
        )
        return names.take(order).replaced(rest, named)

    def _are_own_lemmas(self, words: Spans, tags: np.ndarray, attested: Numbering) -> np.ndarray:
        """For each lower-case word and tag, whether it is certain that no rule changes it."""
        has_more_rules = self._corrections or self._word_forms or self._language.has_dotless_i
        if has_more_rules or not self._english:
            return np.zeros(len(words), bool)
        is_word = words.have(SMALL) & ~words.have(DIGIT | SIGN | NOT_ASCII)
        is_word |= words.passing(self._is_standard_word, words.have(NOT_ASCII))
        special = _LABELS.union(self._dictionary, self._stop_words, EXCEPTIONAL_FORMS)
        is_name = np.isin(TAGS, [*NAME_TAGS]).take(tags)
        is_uninflected = ~np.isin(TAGS, [*INFLECTED_TAGS, UNTAGGED]).take(tags) & (tags >= 0)
        has_plain_tag = np.where(is_name, attested.find(words) < 0, is_uninflected)
        return is_word & has_plain_tag & ~are_among(words, special)

    def _is_standard_word(self, word: str) -> bool:
        return word.isalpha() and self._standard(word) == word

    def __call__(self, form: str, tag: str, given_lemma: str = "", count: int = 1) -> str:
        if self._language.has_dotless_i:
            form = form.replace("I", "ı").replace("İ", "i")
        word = lower(form)
        may_vary = not given_lemma and not (self._english and word.isascii())
        if may_vary and (standard := self._standard(word)) != word:
            form, word = standard.capitalize() if form[0].isupper() else standard, standard
        if not word.isalpha():
            if self._knows_codes and tag in _TAGS_OF_CODES and _CODE.fullmatch(form):
                tag = "NN"
            elif label := _non_word(word):
                return f"{label}/{FUNCTION}"
        if tag and not given_lemma and word in self._dictionary:
            corrected_tag = self._tag_of_capitalised if tag in NAME_TAGS else self._plausible_tag
            tag = corrected_tag(word, tag, count)
        elif tag in NAME_TAGS and self._english and not given_lemma and self._usual_use(word):
            tag = self._tag_of_capitalised(word, tag, count)
        elif self._word_forms and tag in self._doubted_tags and not given_lemma:
            other = self._word_forms.class_of_false_verb(word)
            # A function word such as "voici" is no noun either, though the table may say so.
            tag = "ADV" if other and word in self._stop_words else other or tag
        pos = POS_OF_TAG.get(tag, FUNCTION)
        if self._keeps_forms:
            lemma = word
        else:
            lemma = lower(given_lemma) if given_lemma else self._lemma(form, word, tag)
        if self._corrections:
            wrong = (f"{word}/{pos}", word, f"{lemma}/{pos}", lemma)
            lemma = next(filter(None, map(self._corrections.get, wrong)), lemma)
        name = f"{lemma}/{pos}"
        is_kept = name in self._kept or lemma in self._kept
        if not is_kept and self._is_stop_word(word, lemma, pos):
            return f"{lemma}/{FUNCTION}"
        has_labels = self._english or self._word_forms
        return f"{lemma}/{FUNCTION}" if has_labels and tag and lemma in _LABELS else name

    def _is_stop_word(self, word: str, lemma: str, pos: str) -> bool:
        if pos == "n" and self._keeps_all_nouns:
            return False
        if pos == "v" and self._lists_verbs_apart:
            # Spanish "como" is a conjunction, but as a verb it is "I eat".
            return f"{lemma}/v" in self._stop_words
        return lemma in self._stop_words or word in self._stop_words

    def _tag_of_capitalised(self, word: str, tag: str, count: int) -> str:
        """Corrects a name tag on a common word, capitalised in a title or at a sentence's start."""
        usual_tag, usual_count = self._usual_use(word) or (tag, 0)
        if count >= max(usual_count, _LIKELY_NAME_COUNT):
            return tag
        may_be_noun = POS_OF_TAG.get(usual_tag) not in ("a", "r") or count * 2 > usual_count
        if may_be_noun and (lemmas := listed_lemmas(word, "n")):
            return "NN" if word == lemmas[0] else "NNS"
        return usual_tag if usual_tag in POS_OF_TAG else tag

    def _plausible_tag(self, word: str, tag: str, count: int) -> str:
        """Replaces a tag by the usual one, if both dictionary and corpus make it unlikely."""
        usual_tag, usual_count = self._usual_use(word) or (tag, 0)
        if usual_count < _OUTWEIGHS * count or tag not in POS_OF_TAG or usual_tag not in POS_OF_TAG:
            return tag
        is_participle = word.endswith(("ing", "ed", "en"))  # These can be adjectives or nouns too.
        return tag if is_participle or listed_lemmas(word, POS_OF_TAG[tag]) else usual_tag

    def _lemma(self, form: str, word: str, tag: str) -> str:
        if word[-1] == "." and word.count(".") == 1:
            return word[:-1]  # "Co." and "Co" are one word.
        if self._word_forms and tag != UNTAGGED:
            return self._word_forms.reading(word, tag).lemma
        if tag in NAME_TAGS:
            return word
        if self._english and tag != UNTAGGED:
            return english_lemma(word, tag, self._is_attested)
        return self._standard(self._language.plain_lemma(form))

    def _is_attested(self, spelling: str) -> bool:
        return self._usual_use(spelling) is not None


def _non_word(token: str) -> str:
    """The name under which a number, an address or punctuation is counted. Empty for a word."""
    if token[:1].isdigit() or _DATE.match(token):
        return "(year)" if len(token) == 4 and token.isdigit() else "(number)"
    if ("@" in token and token != "@") or "://" in token or token.startswith("www."):
        return "(address)"
    return "" if any(map(str.isalpha, token)) else token or "…"
