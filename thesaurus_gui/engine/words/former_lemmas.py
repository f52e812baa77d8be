"""The lemmas that an earlier edition of the rules gave to today's words, such as "mœur" to "mœurs".

An entry keeps the name under which it was made, and finds its word by these after a refresh.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from ..language.editions import BEFORE_REVISED_LEMMAS
from ..language.language import language_in_edition
from ..language.word_forms import CLASS_OF_POS
from ..settings.building import Settings
from ..store.lexicon import POS_CODES, Lexicon


class FormerLemmas:
    def __init__(self, lexicon: Lexicon, settings: Settings) -> None:
        self._lexicon, self._language = lexicon, None
        if settings.unit == "lemma" and settings.edition.has_revised_lemmas:
            self._language = language_in_edition(settings.analysed_as.code, BEFORE_REVISED_LEMMAS)

    def of(self, forms: Iterable[str], pos: str) -> list[str]:
        if pos not in CLASS_OF_POS or not (table := self._language and self._language.word_forms):
            return []
        return [table.reading(form, CLASS_OF_POS[pos]).lemma for form in forms]

    def headwords(self, lemma: str) -> list[int]:
        """The headwords that formerly had this lemma."""
        return self._headwords.get(lemma, [])

    @cached_property
    def _headwords(self) -> dict[str, list[int]]:
        lexicon, found = self._lexicon, defaultdict(list)
        if self._language and self._language.word_forms:
            forms = zip(lexicon.form_units.tolist(), lexicon.forms.tolist(), strict=True)
            for unit, form in (*enumerate(lexicon.lemmas), *forms):
                if unit < lexicon.headwords:
                    for lemma in self.of([form], POS_CODES[lexicon.pos[unit]]):
                        found[lemma].append(unit)
        return dict(found)
