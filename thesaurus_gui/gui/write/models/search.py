"""What a search does for a writer, who has no use for counts, stop lists or subcorpora."""

import re
from fnmatch import fnmatch
from typing import Any, NamedTuple

from .... import Thesaurus, UnknownWord
from ...._front_end import description_and_pattern
from ...base.commands import Offer
from ...shell.state.search import Query, SearchRules, look_up
from .word_list import WordList, of_choices, of_found, of_spellings

HINT = "A word, a pattern such as gl*, or “fear of heights”"
_PART_OF_SPEECH = re.compile(r"/[nvarx]$")  # As a completion has it.
_QUOTES = '"“”'
_FOR_A_DESCRIPTION, _FOR_A_PATTERN = 40, 200  # words


class Narrowing(NamedTuple):
    first_letters: str = ""
    syllables: int | None = None
    rhymes: str = ""

    @property
    def options(self) -> dict[str, Any]:
        like = f"{self.first_letters}*" if self.first_letters else ""
        return {"like": like, "syllables": self.syllables, "rhymes": self.rhymes}


def no_other_words(text: str) -> str:
    return f"No other words are known for “{text}”."


def unknown_word(text: str, unknown: UnknownWord) -> str:
    near = ", ".join(unknown.suggestions)
    return no_other_words(text) + f" Did you mean: {near}?" * bool(near)


def is_more_than_a_word(typed: str) -> bool:
    return " " in typed or bool(description_and_pattern(typed)[1])


def searched(
    thesaurus: Thesaurus,
    typed: str,
    reference: str | None,
    spelling: str,
    narrowing: Narrowing,
    model: bool,
) -> WordList:
    """The list for a word, a pattern or a description."""
    description, pattern = description_and_pattern(typed := typed.strip(_QUOTES) or typed)
    shown = _PART_OF_SPEECH.sub("", typed)
    options = {"reference": reference, "spelling": spelling, **narrowing.options}
    if not pattern:
        try:
            groups = thesaurus.choices(typed, **options)
        except UnknownWord as unknown:  # The engine's account of it would speak of counts.
            if " " not in typed and unknown.suggestions:
                return of_spellings(shown, unknown.suggestions)
            if " " not in typed:
                return WordList(message=no_other_words(shown))
        else:
            if groups or " " not in typed or any(narrowing):
                return of_choices(shown, groups)
    letters = narrowing.first_letters
    if pattern:
        options["like"] = letters + pattern if pattern.startswith("*") else pattern
    most = _FOR_A_DESCRIPTION if description else _FOR_A_PATTERN
    found = thesaurus.words_for(description, most, model=model, **options)
    if not found and pattern == typed and typed.rstrip("?").isalpha():  # As in "happy?"
        return searched(thesaurus, typed.rstrip("?"), reference, spelling, narrowing, model)
    if pattern:
        found = [each for each in found if fnmatch(each.word.lower(), f"{letters.lower()}*")]
    return of_found(typed, found, with_definitions=bool(description))


class WritersSearch(SearchRules):
    uses_subcorpus = shows_counts = False
    hint = HINT

    def look_up(
        self, thesaurus: Thesaurus, text: str, reference: str | None
    ) -> Query | UnknownWord:
        """Also finds a word that the texts lack, if the reference has it."""
        found = look_up(thesaurus, text := text.strip(_QUOTES) or text)
        if isinstance(found, Query) and found.sentences is None:
            return found
        if not is_more_than_a_word(text):
            try:
                thesaurus.choices(text, reference=reference)
            except UnknownWord as unknown:
                return unknown
        return found if isinstance(found, Query) else Query.outside_corpus(text)

    def about_miss(
        self, thesaurus: Thesaurus, typed: str, unknown: UnknownWord
    ) -> tuple[str, list[Offer]]:
        return no_other_words(typed), []

    def caveat(self, query: Query) -> str:
        return ""
