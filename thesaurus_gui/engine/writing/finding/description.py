"""What the wording of a description says, before any model reads it."""

import re
from bisect import bisect_left
from functools import cached_property

from ...base.errors import ThesaurusError
from ...language.language import english
from ...language.negation import is_negative
from ...language.sounds import words_in
from ...language.spelling import fold, unaccented
from ...language.varieties import AMERICAN, BRITISH, respelt
from ...language.word_tables import LEMMA_COLUMNS, listed_lemmas
from ...reference.description_table import description_table
from ...reference.wordnet import wordnet

LONGEST_DESCRIPTION = 300  # characters
SHORTEST_STEM, LONGEST_ENDING = 4, 2  # letters
# People often open with words that describe nothing: "what is the word for a female fox".
_ASKING = re.compile(
    r"^(what('s| is) )?((an?|the|another) )?(word|term) (for|meaning|that means) (?=\w)"
    r"|^what do you call (?=\w)"
)
_PEOPLE = re.compile(r"\b(person|people|m[ae]n|wom[ae]n|someone|somebody)\b|^an? \S+$")
_GROUPS = re.compile(r"\b(black|white|race|gay|homosexual|lesbian|trans(gender)?|disabled)\b")
_OPENINGS = {
    "v": re.compile(r"to (?!an? |the )"),
    "n": re.compile(r"(an?|the|someone|somebody|something|one who) "),
    "a": re.compile(r"((un)?able to|(in)?capable of|impossible to|full of|having|lacking|not) "),
    "r": re.compile(r"in an? .* (way|manner)$"),
}


class Description:
    """Words are known by their numbers in the table of descriptions."""

    def __init__(self, typed: str) -> None:
        if len(typed) > LONGEST_DESCRIPTION:
            raise ThesaurusError(
                f"A description can have at most {LONGEST_DESCRIPTION} characters, and this one "
                f"has {len(typed):,}. Say in one sentence what the word means."
            )
        self.text = _ASKING.sub("", fold(typed.encode(errors="replace").decode())).strip(' .?!"')
        if not any(map(str.isalnum, self.text)):
            raise ThesaurusError(
                f"The description '{typed}' has no words. Try one such as 'fear of heights'."
            )
        self.is_negative = is_negative(self.text)
        self.pos = next((pos for pos, start in _OPENINGS.items() if start.match(self.text)), "")

    @cached_property
    def _readings(self) -> dict[str, list[int]]:
        """For each of its forms, the words that it may be a form of."""
        numbers, readings = description_table().numbers, {}
        for form in (each.removesuffix("'s") for each in words_in(unaccented(self.text))):
            lemmas = [form, *(each for pos in LEMMA_COLUMNS for each in listed_lemmas(form, pos))]
            lemmas += [respelt(each, way, "n") for each in lemmas for way in (AMERICAN, BRITISH)]
            spellings = (each for lemma in lemmas for each in (lemma, lemma.title()))
            readings[form] = [numbers[each] for each in spellings if each in numbers]
        return readings

    @property
    def own_words(self) -> list[int]:
        numbers = description_table().numbers
        whole = [numbers[self.text]] if self.text in numbers else []
        return whole + [each for one in self._readings.values() for each in one]

    @cached_property
    def content_words(self) -> list[int]:
        """The commonest reading of each form that is no function word."""
        counts, stop_words = description_table().counts, english().stop_words
        known = (each for form, each in self._readings.items() if each and form not in stop_words)
        return list(dict.fromkeys(max(each, key=lambda word: counts[word]) for each in known))

    @property
    def names_a_group(self) -> bool:
        """Whether it describes people by their nation, race, faith, sexuality or disability."""
        words = map(description_table().words.__getitem__, self.content_words)
        is_named = _GROUPS.search(self.text) or any(map(str.istitle, words))
        return bool(is_named and _PEOPLE.search(self.text))

    @property
    def opposites(self) -> list[int]:
        """The antonyms of its words. A vector hardly tells "drunk" from "sober"."""
        table = description_table()
        lemmas = [table.words[each] for each in self.content_words]
        found = {w for lemma in lemmas for pos in "nvar" for w in wordnet().antonyms(lemma, pos)}
        return [table.numbers[each] for each in found if each in table.numbers]

    @property
    def families(self) -> list[slice]:
        """The words that begin as one of its own does: "rainy" and "rain cloud", for "rain"."""
        words = description_table().words
        long = (words[each] for each in self.content_words if len(words[each]) >= SHORTEST_STEM)
        stems = (word[: max(len(word) - LONGEST_ENDING, SHORTEST_STEM)] for word in long)
        return [slice(bisect_left(words, stem), bisect_left(words, f"{stem}~")) for stem in stems]
