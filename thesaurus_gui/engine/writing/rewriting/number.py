"""The number that an English noun must have in its place, and which nouns can have it."""

import re
from enum import Enum, auto

from ...language.countability import Countability
from ..word_classes import FINITE, NOUN_PHRASE, Around, grammar_words

_MODIFIERS = "(?:[#JN]|R+J|J[,C]J|[ng](?=[JN])|(?<=[DJ])[ng])*"
_UNCOUNTED = (Countability.MASS, Countability.SINGULAR)


class Number(Enum):
    """How a noun is written into the place."""

    AS_LISTED = auto()
    PLURAL = auto()
    WITHOUT_ARTICLE = auto()  # "A job" becomes "work".


class NounPlace:
    """`is_plural` is None if the noun's spelling does not show its number, as with "sheep"."""

    def __init__(self, around: Around, own: Countability, is_plural: bool | None) -> None:
        self._around, self._own = around, own
        phrase = around.follows(f"D*{_MODIFIERS}")
        self._start = phrase.start() if phrase else len(around.before.words)
        self._opening = set(around.before.words[self._start :])
        self._is_modifier = bool(around.precedes("N")) and not self._is_before_adverbial()
        self._numbers = self._numbers_of_determiners() | self._numbers_of_verbs()
        if is_plural is None:
            is_plural = self._numbers == {"plural"} and not self._is_modifier
        self.is_plural = is_plural
        self.is_fixed = ("plural" if is_plural else "singular") in self._numbers
        words = around.before.words
        articles = [at for at in range(self._start, len(words)) if words[at] in ("a", "an")]
        self.article = around.before.tokens[articles[0]] if articles else None
        has_owner = "POS" in around.before.tags[self._start :]  # "A child's luggage" is fine.
        self._is_counted = bool(self._opening & grammar_words()["count"]) and not has_owner

    def number_for(self, kind: Countability) -> Number | None:
        """None if a noun of that kind cannot stand here."""
        if self._is_modifier and not self.is_plural:
            return Number.AS_LISTED
        if kind in (Countability.PLURAL, Countability.STEM):
            number = Number.PLURAL if kind is Countability.STEM else Number.AS_LISTED
            return number if self.is_plural or not self.is_fixed else None
        if self.is_plural:
            if kind in _UNCOUNTED:
                needs_article = kind is Countability.SINGULAR and not self._has_determiner()
                return None if self.is_fixed or needs_article else Number.AS_LISTED
            return Number.AS_LISTED if kind is Countability.INVARIABLE else Number.PLURAL
        if kind is Countability.MASS and self._is_counted and self._own is not kind:
            return Number.WITHOUT_ARTICLE if self._can_lose_article() else None
        if kind is Countability.COUNT and self._is_bare():
            # "She gave me advice" becomes "she gave me suggestions".
            return None if self.is_fixed or self._is_role_or_place() else Number.PLURAL
        return Number.AS_LISTED

    def _is_before_adverbial(self) -> bool:
        return self._around.after.word(0) in grammar_words()["adverb"]

    def _has_determiner(self) -> bool:
        return bool(re.search("[D#]", self._around.before.classes[self._start :]))

    def _word_before(self, distance: int = 1) -> str:
        return self._around.before.word(self._start - distance)

    def _numbers_of_determiners(self) -> set[str]:
        lists, before = grammar_words(), self._around.before
        has_numeral = "#" in before.classes[self._start :] and not self._opening & {"one", "1"}
        numbers = {"singular"} if self._opening & (lists["singular"] | lists["count"]) else set()
        if self._opening & lists["plural"]:
            numbers = {"plural"}  # Also in "a few" and "a dozen".
        elif has_numeral or self._word_before() in ("among", "between"):
            numbers.add("plural")
        if self._word_before() == "of":
            is_numeral = before.classes[: self._start].endswith("#I")
            if is_numeral or self._word_before(2) in lists["partitive"]:
                numbers.add("plural")
            elif self._word_before(2) in ("much", "piece", "bit", "deal", "amount"):
                numbers.add("singular")
        return numbers

    def _numbers_of_verbs(self) -> set[str]:
        """The numbers of the verbs that may agree with the noun."""
        before, after = self._around.before, self._around.after
        opening, verbs = before.classes[: self._start], []
        if earlier := re.search("(B|(?:^|W)[HM])R*$", opening):  # "There are facts."
            verbs.append((before, earlier.end(1) - 1))
        next_verb = self._around.precedes(f"(,?W)?R*({FINITE})")
        if next_verb and (next_verb[1] or not opening.endswith(("I", "T"))):
            verbs.append((after, next_verb.start(2)))
        if not re.search("[VvngHBITp]R*O?$", opening):  # It is a subject.
            clause = self._around.precedes(f"(?:W?{NOUN_PHRASE}|W)?[^SK.]*")
            verbs += [(after, at) for at in range(clause.end() if clause else 0)]
        lists, numbers = grammar_words(), set()
        for side, at in verbs:
            if side.tags[at] == "VBP" or side.words[at] in lists["plural-verb"]:
                numbers.add("plural")
            elif side.tags[at] == "VBZ" or side.words[at] in lists["singular-verb"] - {"'s"}:
                numbers.add("singular")
        return numbers

    def _can_lose_article(self) -> bool:
        """Not in "a kind of", "what a day" or "twice a day"."""
        before = self._around.before
        is_first = self.article == before.tokens[self._start]
        follows_verb = re.search("[VvngHBITp]O?$", before.classes[: self._start])
        return bool(is_first and follows_verb) and self._around.after.word(0) != "of"

    def _is_role_or_place(self) -> bool:
        """No plural suits "was elected president" or "went to school"."""
        follows_link = re.search("[Bnk]O?$", self._around.before.classes[: self._start])
        is_place = self._word_before() in ("at", "by", "in", "on", "to")
        return self._own is not Countability.MASS and bool(follows_link or is_place)

    def _is_bare(self) -> bool:
        """Whether it stands without an article, as only a mass noun can."""
        if self._own is Countability.COUNT or not self._around.has_verb:
            return False  # It is a heading, or a set phrase such as "for example".
        if self._around.precedes("CJ+N"):
            return False  # "Government and private experts" has two modifiers.
        if self._has_determiner():
            return self._own is Countability.MASS and bool(self._opening & {"some", "enough"})
        is_named = self._word_before() == "of" and self._word_before(2) in grammar_words()["kind"]
        shares_article = self._around.before.classes[: self._start].endswith(("C", ",", "k", "W"))
        return not is_named and (self._own is Countability.MASS or not shares_article)


class QuantifierPlace:
    """The place of a phrase such as "a lot of", whose replacement must suit the noun and verb."""

    def __init__(self, around: Around, own: str) -> None:
        self._unsuited, self._needs_article = set[str](), False
        counted = around.precedes(f"D*{_MODIFIERS}N")
        if counted and (own.endswith(" of") or own in ("many", "much")):
            is_plural = around.after.tags[counted.end() - 1] == "NNS"
            unsuited = grammar_words()["of-mass" if is_plural else "of-many"]
            # The writer's own word shows the number better than a tag does: "many sheep".
            self._unsuited = unsuited if unsuited.isdisjoint(own.split()) else set()
            # In "there was a string of thefts" the verb needs the "a".
            is_singular = NounPlace(around, Countability.COUNT, False).is_fixed
            self._needs_article = is_plural and is_singular and own.startswith(("a ", "an "))

    def allows(self, phrase: str) -> bool:
        has_article = phrase.startswith(("a ", "an "))
        return self._unsuited.isdisjoint(phrase.split()) and has_article >= self._needs_article
