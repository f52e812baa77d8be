"""WordNet 3.0 as a reference, from the table of its links."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial

import numpy as np

from ..base.prepared import prepared
from ..base.resources import resource
from .definitions import definition
from .listings import (
    ANY_SENSE,
    Kind,
    Listing,
    Reference,
    ReferenceSense,
    Standing,
    WordLink,
)
from .offensive import is_listed
from .wordnet_graph import WordNetGraph
from .wordnet_table import Mark, Pointer, WordNetTable

MOST_SISTERS = 40  # The many kinds of "person" have little in common.
MOST_DEFINED = 150  # Nor have the many senses whose definitions use "move".
USUAL_SENSE = 0.15  # The share of a word's use from which its sense is worth following.
MAIN_SENSE = 0.5
UNUSUAL_REGISTER = 0.4  # The factor on the share of a sense that is dated or slang.
_NEAR = (Pointer.SIMILAR, Pointer.RELATED)
# As plain numbers, which are much quicker to test.
_OFFENSIVE, _COARSE, _NAME, _UNUSUAL = map(
    int, (Mark.OFFENSIVE, Mark.COARSE, Mark.NAME, Mark.INFORMAL | Mark.DATED)
)


_ADVERB_ENDINGS = (("ic", "ically"), ("le", "ly"), ("y", "ily"), ("ll", "lly"), ("", "ly"))
_NOT_OF_MANNER = ("hardly", "lately", "nearly", "shortly", "barely", "scarcely", "presently")


def _adverb_for(adjective: str) -> str:
    plain, ending = next(pair for pair in _ADVERB_ENDINGS if adjective.endswith(pair[0]))
    adverb = adjective.removesuffix(plain) + ending
    return "" if adverb in _NOT_OF_MANNER else adverb


def _adjectives_for(adverb: str) -> list[str]:
    guesses = (adverb.removesuffix(ending) + plain for plain, ending in _ADVERB_ENDINGS)
    return [guess for guess in guesses if _adverb_for(guess) == adverb]


class WordNet(Reference):
    source = "wordnet"

    def __init__(self, table: WordNetTable) -> None:
        self.table = table

    def parts_of_speech(self, word: str) -> list[str]:
        known = {pos: self.standing(word, pos) for pos in "nvar"}
        return sorted((pos for pos in known if known[pos].senses), key=known.__getitem__)[::-1]

    def listing(self, word: str, pos: str) -> Listing:
        found = self._find(word, pos)
        return Listing() if found is None else self._make_listing(found)

    def standing(self, word: str, pos: str) -> Standing:
        if (found := self._find(word, pos)) is None:
            return Standing()
        table, senses = self.table, self.table.senses[found]
        return Standing(table.uses[found], len(senses), table.fields[table.synset_of[senses[0]]])

    def shares(self, word: str, pos: str) -> dict[int, float]:
        """How much of the word's use is in each synset of its listing."""
        table, found = self.table, self._find(word, pos)
        senses = [] if found is None else self._senses(found)
        return {table.synset_of[sense]: table.shares[sense] for sense in senses}

    def antonyms(self, word: str, pos: str) -> set[str]:
        """In any of its senses. This is far quicker than its listing."""
        table, found = self.table, self._find(word, pos)
        senses = [] if found is None else table.follow(Pointer.OPPOSITE, table.senses[found])
        return {table.lemma(table.word_of[sense]) for sense in senses}

    def is_synset(self, sense: int) -> bool:
        return sense < len(self.table.fields)

    def links_to(self, synset: int, kind: Kind, at: int) -> list[WordLink]:
        return self._linked(self.table.members[synset], kind, at)

    def nearness_of(self, senses: list[int], pos: str, words: list[str]) -> np.ndarray:
        """The paths and the wording of `Nearness`. A sense that is no synset is near to nothing."""
        ends = [self._find(word, pos) for word in words]
        is_known = np.array([*map(self.is_synset, senses)], bool)
        found = np.zeros((2, len(senses), len(words)))
        found[:, is_known] = self.graph.nearness(
            np.array(senses)[is_known], np.array([-1 if end is None else end for end in ends], int)
        )
        return found

    @cached_property
    def graph(self) -> WordNetGraph:
        return prepared("wordnet-graph", partial(WordNetGraph, self.table))

    def definition(self, word: str, pos: str, number: int) -> str | None:
        return definition(word, self.parts_of_speech(word)[0] if pos == "x" else pos, number)

    def words(self) -> list[str]:
        return [name[:-2] for name in self.table.names]

    def is_offensive(self, word: str, pos: str) -> bool:
        """Whether a reader would take the word for a slur or an obscenity."""
        table, found = self.table, self._find(word, pos)
        senses = () if found is None else table.senses[found]
        is_marked = bool(senses) and all(table.marks[each] & _OFFENSIVE for each in senses)
        return is_marked or is_listed(word)

    def _find(self, word: str, pos: str) -> int | None:
        letters = self.parts_of_speech(word) if pos == "x" else [pos]
        return self.table.find(word, letters[0]) if letters else None

    def _is_unfit(self, sense: int) -> bool:
        """Whether the sense is offensive, or is a minor one that has an obscene synonym."""
        marks, is_main = self.table.marks[sense], self.table.shares[sense] > MAIN_SENSE
        return bool(marks & _OFFENSIVE or (marks & _COARSE and not is_main))

    def _is_crude(self, sense: int) -> bool:
        """Whoever looks up "know" or "queen" does not mean the crude sense."""
        table = self.table
        is_marked = table.marks[sense] & _OFFENSIVE
        return bool(is_marked) or (table.pos(sense) == "v" and self._is_unfit(sense))

    def _senses(self, word: int) -> list[int]:
        senses = list(self.table.senses[word])
        if self.is_offensive(self.table.lemma(word), self.table.pos(senses[0])):
            return senses
        return [each for each in senses if not self._is_crude(each)] or senses

    def _make_listing(self, word: int) -> Listing:
        table, senses = self.table, self._senses(word)
        links = [link for at, sense in enumerate(senses) for link in self._links(at, sense)]
        if len(defined := table.defines[word]) <= MOST_DEFINED:
            links += self._linked(self._members(defined), Kind.DEFINES, ANY_SENSE)
        near_opposites: dict[str, float] = {}
        for sense in senses:
            for other in self._near_opposites(sense):
                lemma = table.lemma(table.word_of[other])
                weight = table.shares[sense] * table.shares[other]
                near_opposites[lemma] = max(weight, near_opposites.get(lemma, 0))
        own = table.lemma(word)
        others = tuple(link for link in links if link.word.lower() != own)
        return Listing(tuple(map(self._sense, senses)), others, near_opposites)

    def _sense(self, sense: int) -> ReferenceSense:
        table, synset = self.table, self.table.synset_of[sense]
        clues = frozenset(map(table.lemma, table.pointers[Pointer.CLUES][synset]))
        opposites = tuple(map(table.spelling, self._opposites(sense)))
        share, number = table.shares[sense], table.numbers[sense]
        return ReferenceSense(number, share, clues, opposites, table.fields[synset], key=synset)

    def _members(self, synsets: Iterable[int]) -> list[int]:
        return [sense for synset in synsets for sense in self.table.members[synset]]

    def _linked(
        self, senses: Iterable[int], kind: Kind, at: int, weight: float = 1
    ) -> list[WordLink]:
        table, links = self.table, []
        for sense in senses:
            marks = table.marks[sense]
            if not marks or not (marks & _NAME or self._is_unfit(sense)):
                share = table.shares[sense] * (UNUSUAL_REGISTER if marks & _UNUSUAL else 1)
                links.append(WordLink(table.spelling(sense), kind, at, weight * share))
        return links

    def _links(self, at: int, sense: int) -> Iterator[WordLink]:
        table, synset = self.table, self.table.synset_of[sense]
        for kind, synsets in (
            (Kind.SYNONYM, [synset]),
            (Kind.SIMILAR, table.follow(Pointer.SIMILAR, [synset])),
            (Kind.BROADER, table.follow(Pointer.BROADER, [synset])),
            (Kind.NARROWER, table.follow(Pointer.NARROWER, [synset])),
            (Kind.RELATED, table.follow(Pointer.RELATED, [synset])),
            (Kind.SISTER, self._sisters(sense)),
        ):
            yield from self._linked(self._members(synsets), kind, at)
        yield from self._linked(self._derived(sense), Kind.DERIVED, at)
        for word in table.pointers[Pointer.DEFINED_BY][synset]:
            yield WordLink(table.lemma(word), Kind.DEFINED_BY, at, 1)
        for synonym in table.members[synset]:
            if table.word_of[synonym] == table.word_of[sense]:
                continue
            for other in table.senses[table.word_of[synonym]]:
                if other != synonym and table.shares[other] >= USUAL_SENSE:
                    weight = (table.shares[synonym] * table.shares[other]) ** 0.5
                    further = self._members([table.synset_of[other]])
                    further.remove(other)
                    yield from self._linked(further, Kind.INDIRECT, at, weight)

    def _sisters(self, sense: int) -> list[int]:
        table, synset = self.table, self.table.synset_of[sense]
        is_satellite = table.marks[sense] & Mark.SATELLITE
        up, down = (Pointer.SIMILAR,) * 2 if is_satellite else (Pointer.BROADER, Pointer.NARROWER)
        families = (table.pointers[down][parent] for parent in table.pointers[up][synset])
        return [s for each in families if len(each) <= MOST_SISTERS for s in each if s != synset]

    def _in_pos_of(self, sense: int, others: list[int]) -> list[int]:
        """The senses that are derivationally related to `others`, in this one's part of speech."""
        table, pos = self.table, self.table.pos(sense)
        found = [each for each in table.follow(Pointer.DERIVED, others) if table.pos(each) == pos]
        if pos == "r":
            words = (table.find(_adverb_for(table.spelling(each)), "r") for each in others)
            found += [table.senses[word][0] for word in words if word is not None]
        return found

    def _derived(self, sense: int) -> set[int]:
        """From "decision" to "decide", on to "choose", and back to "choice". So too for adverbs."""
        table, pos = self.table, self.table.pos(sense)
        roots = [each for each in table.pointers[Pointer.DERIVED][sense] if table.pos(each) != pos]
        synsets = [table.synset_of[root] for root in roots]
        if pos == "r" and table.numbers[sense] == 1:
            # WordNet ties an adverb to one sense of its adjective at most, so spelling is used too.
            for spelling in _adjectives_for(table.lemma(table.word_of[sense])):
                if (word := table.find(spelling, "a")) is not None:
                    synsets += [table.synset_of[each] for each in table.senses[word][:2]]
        synsets += [each for near in _NEAR for each in table.follow(near, synsets)]
        # "Runner" and "running" come from one verb, but are different kinds of thing.
        field = table.fields[table.synset_of[sense]]
        found = self._in_pos_of(sense, self._members(synsets))
        return {s for s in found if pos != "n" or table.fields[table.synset_of[s]] == field}

    def _heads(self, sense: int) -> list[int]:
        table, synset = self.table, self.table.synset_of[sense]
        is_satellite = table.marks[sense] & Mark.SATELLITE
        return [synset, *(table.pointers[Pointer.SIMILAR][synset] if is_satellite else ())]

    def _opposites(self, sense: int) -> list[int]:
        """The sense's antonyms, or else those of its synonyms and of its head adjective."""
        table = self.table
        own = table.follow(Pointer.OPPOSITE, [sense])
        found = own or table.follow(Pointer.OPPOSITE, self._members(self._heads(sense)))
        return [each for each in found if table.word_of[each] != table.word_of[sense]]

    def _near_opposites(self, sense: int) -> list[int]:
        table, pos = self.table, self.table.pos(sense)
        near = self._heads(sense)
        near += table.follow(Pointer.RELATED, near)
        if pos == "v":
            near += table.pointers[Pointer.BROADER][near[0]]
        opposed = [table.synset_of[s] for s in table.follow(Pointer.OPPOSITE, self._members(near))]
        variants = Pointer.NARROWER if pos == "v" else Pointer.SIMILAR
        found = self._members(opposed + table.follow(variants, opposed))
        if pos in "rn":
            roots = (s for s in table.pointers[Pointer.DERIVED][sense] if table.pos(s) == "a")
            found += self._in_pos_of(sense, [s for r in roots for s in self._near_opposites(r)])
        return found


@cache
def wordnet() -> WordNet:
    return WordNet(prepared("wordnet", partial(WordNetTable, resource("wordnet/links.npz"))))
