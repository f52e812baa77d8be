"""What follows an English verb or adjective in its sentence, and which words can take that."""

import re
from collections.abc import Set as AbstractSet

from ...language.phrasal_verbs import kind_of
from ...language.valency import PREPOSITIONS, Frame, Valency, final_preposition, valency
from ...language.word_tables import listed_lemmas
from ..word_classes import FINITE, NOUN_PHRASE, Around, grammar_words

# A word governs a preposition that follows this percentage of its uses. Another word can take it
# at a far lower one, unless the preposition only introduces the first word's object.
GOVERNING_SHARE, POSSIBLE_SHARE, OBJECT_SHARE = 12, 1, 4
USUAL_SHARE = 25  # At this share, a word's own preposition can be written in.
NEEDED_SHARE = 60  # At this share, a verb cannot do without it.
_INFINITIVE = "TR*[vVHBM]"
_NO_OBJECT = "R*(?:$|[IkT,.]|K[SDNP]|C(?!R*[Vvng]))"
# The first that matches, and that the verb has, is the pattern in the sentence.
_PATTERNS = {
    Frame.INFINITIVE: f"R*{_INFINITIVE}",
    Frame.GERUND: "R*g(?!N)",
    Frame.CLAUSE: f"R*K|S|{NOUN_PHRASE}R*{FINITE}",
    Frame.ADJECTIVE: "R*J(?![JN#]|[,C]JN)",
    Frame.OBJECT_INFINITIVE: f"{NOUN_PHRASE}R*{_INFINITIVE}",
    Frame.OBJECT_VERB: f"{NOUN_PHRASE}R*[vV]",
    Frame.TWO_OBJECTS: "[OP][D#JN]*[N#]|D?J*N+[D#][D#JN]*[N#]",
    Frame.OBJECT: NOUN_PHRASE,
}


class Complement:
    """`preposition` is the one that the word governs here, at the token `place`, or is empty."""

    def __init__(
        self, around: Around, lemma: str, pos: str, is_passive: bool, has_particle: bool
    ) -> None:
        self._around, self._pos, self._is_passive = around, pos, is_passive
        self._own = valency(lemma, pos)
        self._needed: AbstractSet[Frame] = set()
        self.preposition, self.place, self.object_end = "", 0, 0
        self._introduces_object = self._is_after_object = False
        # In "tired of waiting", the marked phrase holds the preposition of what follows it.
        is_phrase = pos == "a" and final_preposition(lemma)
        self._phrase = lemma if is_phrase and around.precedes(f"R*g|{NOUN_PHRASE}|W") else ""
        if has_particle:
            self._needed = {Frame.OBJECT}
        elif pos == "v" and around.previous not in grammar_words()["article"]:  # "a broken cup"
            self._read_verb()
        elif pos == "a" and not around.follows("DR*"):
            self._read_adjective()

    def preposition_for(self, lemma: str) -> str | None:
        """The preposition that the word needs here, which is empty if it needs none.

        None if the word cannot take what follows.
        """
        other = valency(lemma, self._pos)
        if self._phrase:
            return self._for_phrase(lemma, other)
        if self._pos in "va" and (final := final_preposition(lemma)):
            return self._with_final(final, other)
        if not self._has_patterns(other):
            return self._for_object(lemma, other)
        if self._is_after_object and other.after_object:
            return other.after_object[0]
        is_giving = self.preposition == "with" and self._is_after_object and not self._is_passive
        if is_giving and Frame.TWO_OBJECTS in other.patterns - self._own.patterns:
            return ""  # "Provide him with food" becomes "give him food".
        return (
            self.preposition if self._takes_preposition(other) else self._for_object(lemma, other)
        )

    def link_for(self, lemma: str) -> str | None:
        """What goes after the token `object_end`: "allow him to go", "present him with it"."""
        return self._link(valency(lemma, self._pos))

    def _for_phrase(self, lemma: str, other: Valency) -> str | None:
        if final_preposition(lemma) or lemma in PREPOSITIONS:
            return final_preposition(lemma)
        own = other.usual_preposition
        return own if own and f"{lemma} {own}" != self._phrase else None

    def _for_object(self, lemma: str, other: Valency) -> str | None:
        """How a word that is built differently takes the same object: "comprise", "consist of"."""
        if self._is_passive or kind_of(lemma):
            return None
        is_free = self._introduces_object or (self._needed == {Frame.OBJECT} and not self.place)
        own = other.usual_preposition
        if is_free and own and (self._pos == "a" or other.prepositions.get(own, 0) >= USUAL_SHARE):
            return own
        is_before_gerund = self._around.precedes("R*[IT]g")
        pattern = Frame.GERUND if is_before_gerund else Frame.USUALLY_OBJECT
        is_bound = any(share >= NEEDED_SHARE for share in other.prepositions.values())  # "base on"
        takes_it = pattern in other.patterns and not is_bound
        return "" if self._introduces_object and takes_it else None

    def _with_final(self, preposition: str, other: Valency) -> str | None:
        """For a phrase such as "count on", which needs an object."""
        if preposition.removeprefix("up") == self.preposition:
            return self.preposition
        if self._introduces_object or preposition == self._around.after.word(0):
            return preposition
        fits = self._pos == "v" and not self.place and self._needed <= other.patterns
        return preposition if fits else None

    def _has_patterns(self, other: Valency) -> bool:
        is_unknown = self._pos == "v" and not other.patterns
        patterns = {Frame.ALONE, Frame.OBJECT} if is_unknown else other.patterns
        return self._needed <= patterns or self._link(other) is not None

    def _link(self, other: Valency) -> str | None:
        """The word that a verb of another pattern needs after the object."""
        if self._needed <= other.patterns or not self.object_end:
            return None
        if self._needed == {Frame.OBJECT_VERB} and Frame.OBJECT_INFINITIVE in other.patterns:
            return "to"
        is_giving = self._needed == {Frame.TWO_OBJECTS} and "with" in other.after_object
        return "with" if is_giving else None

    def _takes_preposition(self, other: Valency) -> bool:
        if not self.preposition:
            return not (self._needed == {Frame.ALONE} and self._cannot_do_without(other))
        if self._around.precedes(_INFINITIVE) and "to" in other.own_prepositions:
            return False  # "Subject to" takes only a noun.
        if self.preposition in other.own_prepositions:
            return True
        # The prepositions of "is based on" and "is made up of" do not suit an active verb.
        is_of_passive = Frame.USUALLY_PASSIVE in other.patterns or (
            self.preposition == "of" and Frame.USUALLY_OBJECT in other.patterns
        )
        if is_of_passive and Frame.ALONE in self._needed:
            return False
        if not (other.prepositions or self._introduces_object or self.preposition == "of"):
            return True  # It is too rare to tell.
        is_strict = self._introduces_object and (self._pos == "v" or other.own_prepositions)
        least = OBJECT_SHARE if is_strict else POSSIBLE_SHARE
        return other.prepositions.get(self.preposition, 0) >= least

    def _cannot_do_without(self, other: Valency) -> bool:
        """Nobody just "relies" or "consists"."""
        absent = set(other.own_prepositions).difference(self._around.after.words[:3])
        return any(other.prepositions.get(each, 0) >= NEEDED_SHARE for each in absent)

    def _read_verb(self) -> None:
        around, own = self._around, self._own.patterns
        if self._is_passive:
            self._needed = own & {Frame.OBJECT}
            if around.precedes(_PATTERNS[Frame.INFINITIVE]):
                self._needed |= own & {Frame.OBJECT_INFINITIVE}
            self._read_preposition("R*")
            return
        found = ((each, around.precedes(rule)) for each, rule in _PATTERNS.items() if each in own)
        matching = (each for each, match in found if match and self._is_sure(each, match))
        if pattern := next(matching, None):
            self._needed = {pattern}
            if pattern is Frame.OBJECT:
                self._read_preposition(NOUN_PHRASE, is_after_object=True)
            elif first_object := around.precedes("[OP]|D?J*N+"):
                is_let_us = around.after.word(0) == "'s"
                self.object_end = 0 if is_let_us else around.after.tokens[first_object.end() - 1]
        elif around.precedes(_NO_OBJECT) or around.after.word(0) in grammar_words()["adverb"]:
            self._read_preposition("R*")
            if self._introduces_object or not self._may_have_gap():
                self._needed = own & {Frame.ALONE}

    def _is_sure(self, pattern: Frame, match: re.Match[str]) -> bool:
        around, after, last = self._around, self._around.after, match.end() - 1
        if pattern is Frame.CLAUSE:  # There is none in "the man who made it is dead".
            is_marked = after.words[last] == "that" or match[0] == "S"
            return is_marked or not (match[0].endswith("K") or around.follows("W[^,.]*"))
        if pattern in (Frame.INFINITIVE, Frame.OBJECT_INFINITIVE):
            is_verb = after.words[last] in listed_lemmas(after.words[last], "v")
            return is_verb and after.word(0) not in ("a", "an")  # "Get a visa to return."
        if pattern not in (Frame.OBJECT, Frame.TWO_OBJECTS):
            return True
        if after.lemmas[last] in grammar_words()["adverbial"]:
            return False
        if pattern is Frame.TWO_OBJECTS:
            return "POS" not in after.tags[:last]
        if Frame.CLAUSE in self._own.patterns and around.precedes(_PATTERNS[Frame.CLAUSE]):
            return False
        if Frame.USUALLY_OBJECT in self._own.patterns and not around.before.has_quote:
            return True
        # It may be a subject: "Stop!" cried the man.
        is_subject = around.follows("^|[,.]") or around.precedes(f"S|{NOUN_PHRASE}{FINITE}")
        return not is_subject and match[0][0] in "DOP"

    def _may_have_gap(self) -> bool:
        """Whether its object may stand earlier, as in "the book I read" or a quotation."""
        around = self._around
        if Frame.OBJECT not in self._own.patterns:
            return False
        is_reporting = Frame.CLAUSE in self._own.patterns and (
            around.before.has_quote or around.precedes("[,.].") or around.follows(",[^,]*")
        )
        return bool(is_reporting or around.follows("W.*|N[Kk]?[SPD].*|[JN]R*TR*|k[SP].*"))

    def _read_adjective(self) -> None:
        around = self._around
        is_of_degree = around.previous in ("too", "so") and around.after.word(0) in ("to", "for")
        if not is_of_degree:  # "Too cold to swim" suits any adjective.
            self._read_preposition("")

    def _read_preposition(self, between: str, is_after_object: bool = False) -> None:
        after, found = self._around.after, self._around.precedes(f"{between}[ITkp]")
        if not found:
            return
        at = found.end() - 1
        word = after.words[at].replace("upon", "on")
        is_infinitive = re.match(_INFINITIVE, after.classes[at:])
        if word not in PREPOSITIONS or (is_infinitive and self._pos == "v"):
            return
        has_object = is_after_object or self._is_passive
        listed = self._own.after_object if has_object else self._own.own_prepositions
        is_listed = word in listed and not is_infinitive
        if is_listed or self._own.prepositions.get(word, 0) >= GOVERNING_SHARE:
            self.preposition, self.place = word, after.tokens[at]
            self._introduces_object = is_listed and not has_object
            self._is_after_object = is_listed and has_object
