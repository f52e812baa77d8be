"""The English reference: WordNet, with the senses and links of Wiktionary and of our own lists."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from operator import call
from typing import Any

import numpy as np

from ..base.prepared import prepared
from ..base.resources import resource
from ..base.threads import load_ahead, side_by_side
from ..language.tags import PARTS_OF_SPEECH
from ..neural.runtime import unit_rows
from .lexicon_table import Label, LexiconTable
from .listings import (
    ANY_SENSE,
    Kind,
    Listing,
    Nearness,
    Reference,
    ReferenceSense,
    Standing,
    WordLink,
)
from .sense_vectors import SenseVectors
from .wordnet import MOST_DEFINED, UNUSUAL_REGISTER, WordNet, wordnet

WIKTIONARY, PHRASES = "wiktionary", "phrases"
# How much each has to say on how usual a sense is. WordNet's counts have 1 in all.
FIRST_ENTRY_WEIGHT, OWN_ENTRY_WEIGHT = 0.15, 0.4
MOST_ALIKE, LEAST_ALIKE = 14, 0.5  # senses for each sense; their cosine
LIST_DECAY = 0.85  # In our lists, each word has this much of the share of the one before.
SHARPNESS, SHARE_WEIGHT = 20, 0.5  # In pooling the cosines of a word's senses.
_WIKTIONARY_KINDS = {Kind.GLOSS, Kind.GLOSSED, Kind.DESCRIBED_BY, Kind.DESCRIBES}
# As plain numbers, which are much quicker to test.
_OFFENSIVE, _ABUSIVE, _UNUSUAL = map(
    int, (Label.OFFENSIVE, Label.OFFENSIVE | Label.DEROGATORY, Label.INFORMAL | Label.DATED)
)


class English(Reference):
    source = WordNet.source

    def __init__(self, wordnet: WordNet, table: LexiconTable) -> None:
        self._wordnet, self.table = wordnet, table
        self._listing, self.shares = (
            lru_cache(64)(self._make_listing),
            lru_cache(20_000)(self._make_shares),
        )
        self.word_vector = lru_cache(20_000)(self._make_word_vector)

    @cached_property
    def vectors(self) -> SenseVectors:
        return prepared("senses", partial(SenseVectors, resource("english/lexicon/vectors.npz")))

    def load_ahead(self) -> None:
        if "vectors" not in vars(self):
            load_ahead(lambda: self.vectors, lambda: self._wordnet.graph)

    def parts_of_speech(self, word: str) -> list[str]:
        added = (pos for pos in PARTS_OF_SPEECH if self.table.entries_of(word, pos))
        return list(dict.fromkeys([*self._wordnet.parts_of_speech(word), *added]))

    def listing(self, word: str, pos: str) -> Listing:
        return self._listing(word, self.listed_pos(word, pos))

    def standing(self, word: str, pos: str) -> Standing:
        entries = self.table.entries_of(word, pos := self.listed_pos(word, pos))
        known = Standing() if pos == "x" else self._wordnet.standing(word, pos)
        labels = self.table.labels[entries[0]] if entries else 0
        return known._replace(
            senses=known.senses or len(entries),
            is_offensive=bool(labels & _OFFENSIVE) and not known.uses,  # "Blonde" is harmless.
            is_ours=any(each in self.table.definitions for each in entries),
        )

    def nearness(self, word: str, pos: str, others: list[str]) -> Nearness:
        keys = [sense.key for sense in self.listing(word, pos).senses]
        paths, wording = self._wordnet.nearness_of(keys, pos, others)
        return Nearness(paths, wording, self.likeness(self.vectors.of(keys), pos, others))

    def likeness(self, vectors: np.ndarray, pos: str, words: list[str]) -> np.ndarray:
        """For each vector and word, about the cosine with the word's nearest usual sense, or 0."""
        shares = [self.shares(word, self.listed_pos(word, pos)) for word in words]
        senses = self.vectors.of([sense for each in shares for sense in each])
        weights = np.array([share for each in shares for share in each.values()]) ** SHARE_WEIGHT
        owners = np.repeat(np.arange(len(words)), [*map(len, shares)])
        terms = weights * np.exp(SHARPNESS * vectors @ senses.T)
        sums = np.array([np.bincount(owners, row, len(words)) for row in terms])
        return np.log(sums.reshape(len(vectors), len(words)).clip(min=1)) / SHARPNESS

    def _make_word_vector(self, word: str, pos: str) -> np.ndarray:
        """Among those of the senses, and nearest to its usual ones. Zeros for an unknown word."""
        shares = self.shares(word, self.listed_pos(word, pos))
        return unit_rows(np.array([*shares.values()], np.float32) @ self.vectors.of([*shares]))

    def definition(self, word: str, pos: str, number: int) -> str | None:
        return self._wordnet.definition(word, pos, number)

    def source_of(self, word: str, pos: str, kinds: Collection[int]) -> str:
        if Kind.LISTED in kinds:
            return PHRASES
        if _WIKTIONARY_KINDS.union([Kind.ALIKE]).issuperset(kinds):
            is_only_alike = _WIKTIONARY_KINDS.isdisjoint(kinds)
            if not (is_only_alike and self._wordnet.standing(word, pos).senses):
                return PHRASES if is_only_alike and self.standing(word, pos).is_ours else WIKTIONARY
        return self.source

    def words(self) -> list[str]:
        return self._wordnet.words() + [name[:-2] for name in self.table.names]

    def is_offensive(self, word: str, pos: str) -> bool:
        return self._wordnet.is_offensive(word, pos) or self.standing(word, pos).is_offensive

    def listed_pos(self, word: str, pos: str) -> str:
        """Here "x" is a preposition or conjunction if the word can be one, and else any."""
        if pos != "x" or self.table.entries_of(word, pos):
            return pos
        return next(iter(self.parts_of_speech(word)), pos)

    def _usable_entries(self, word: str, pos: str) -> list[int]:
        """Whoever looks up a harmless word does not mean its crude sense."""
        entries, labels = self.table.entries_of(word, pos), self.table.labels
        is_crude = bool(entries) and labels[entries[0]] & _OFFENSIVE
        return [each for each in entries if is_crude or not labels[each] & _OFFENSIVE]

    def _make_shares(self, word: str, pos: str) -> dict[int, float]:
        """How much of the word's use is in each of its senses."""
        table, weights = self.table, {} if pos == "x" else self._wordnet.shares(word, pos)
        for entry in self._usable_entries(word, pos):
            sense, rank = table.sense_of[entry], table.ranks[entry]
            if sense in weights or not self._wordnet.is_synset(sense):
                weight = FIRST_ENTRY_WEIGHT / rank if rank else OWN_ENTRY_WEIGHT
                weights[sense] = weights.get(sense, 0) + weight
        total = sum(weights.values())
        return {sense: weight / total for sense, weight in weights.items()}

    def _make_listing(self, word: str, pos: str) -> Listing:
        table, shares = self.table, self.shares(word, pos)
        known = Listing() if pos == "x" else self._wordnet.listing(word, pos)
        keys = sorted(shares, key=lambda sense: -shares[sense])
        places = {sense: at for at, sense in enumerate(keys)}
        senses = {key: ReferenceSense(0, 0, key=key) for key in keys}
        senses |= {sense.key: sense for sense in known.senses}
        moved = [*(places[sense.key] for sense in known.senses), ANY_SENSE]
        links = [WordLink(other, kind, moved[at], share) for other, kind, at, share in known.links]
        for entry in self._usable_entries(word, pos):
            if (key := table.sense_of[entry]) in places:
                senses[key] = replace(
                    senses[key], gloss=table.definitions.get(entry, senses[key].gloss)
                )
                links += self._links_of(entry, places[key])
        if keys and pos != "x":
            links += [*self._links_to(word, pos, keys), *self._alike(pos, keys)]
        return replace(
            known,
            senses=tuple(replace(senses[key], share=shares[key]) for key in keys),
            links=tuple(link for link in links if link.word.lower() != word),
        )

    def _links_of(self, entry: int, at: int) -> Iterator[WordLink]:
        table = self.table
        for place, word in enumerate(table.glosses[entry]):
            kind, share = (
                (Kind.GLOSS, 1) if table.ranks[entry] else (Kind.LISTED, LIST_DECAY**place)
            )
            yield WordLink(table.spelling(word), kind, at, share)
        for word in table.described_by[entry]:
            yield WordLink(table.spelling(word), Kind.DESCRIBED_BY, at, 1)

    def _entry_share(self, entry: int) -> float:
        table = self.table
        if (labels := table.labels[entry]) & _ABUSIVE:
            return 0
        name = table.names[table.word_of[entry]]
        share = self.shares(name[:-2], name[-1]).get(table.sense_of[entry], 0)
        return share * (UNUSUAL_REGISTER if labels & _UNUSUAL else 1)

    def _links_to(self, lemma: str, pos: str, senses: list[int]) -> Iterator[WordLink]:
        """The words whose definitions use this one. Each goes to the sense nearest to it."""
        if (word := (table := self.table).find(lemma, pos)) is None:
            return
        for kind, rows in ((Kind.GLOSSED, table.glossed), (Kind.DESCRIBES, table.describes)):
            entries = [each for each in rows[word] if table.ranks[each]]
            if kind == Kind.GLOSSED or len(entries) <= MOST_DEFINED:
                theirs = self.vectors.of([table.sense_of[each] for each in entries])
                nearest = (theirs @ self.vectors.of(senses).T).argmax(axis=1).tolist()
                for entry, at in zip(entries, nearest, strict=True):
                    if share := self._entry_share(entry):
                        yield WordLink(table.spelling(table.word_of[entry]), kind, at, share)

    def _alike(self, pos: str, senses: list[int]) -> Iterator[WordLink]:
        table = self.table
        for at, near in enumerate(self.vectors.nearest(senses, pos, MOST_ALIKE)):
            for sense in (sense for sense, cosine in near.items() if cosine >= LEAST_ALIKE):
                if self._wordnet.is_synset(sense):
                    yield from self._wordnet.links_to(sense, Kind.ALIKE, at)
                    continue
                for entry in table.members[sense]:
                    if table.ranks[entry] and (share := self._entry_share(entry)):
                        yield WordLink(table.spelling(table.word_of[entry]), Kind.ALIKE, at, share)


@cache
def english_reference() -> English:
    read = partial(LexiconTable, resource("english/lexicon/links.npz"))
    loaders: Any = wordnet, partial(prepared, "lexicon", read)
    return English(*side_by_side(call, *loaders))
