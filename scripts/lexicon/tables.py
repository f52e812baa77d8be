"""Joins the added senses to WordNet's, and lays out the two files."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.language.tags import PARTS_OF_SPEECH
from thesaurus_gui.engine.language.word_tables import listed_lemmas
from thesaurus_gui.engine.reference.lexicon_table import Label
from thesaurus_gui.engine.reference.wordnet import wordnet

from .linking import describing_words, glosses_in, labels_of
from .senses import Sense

SAME_SENSE, NEAR_SENSE = 0.6, 0.5  # likenesses
LAST_NEW_RANK = 6  # A later sense of a word that WordNet has is added only if it has an example.
RARE_POS, FEWEST_USES = 0.01, 8  # Below these, a word's count may be the tagger's mistakes.
STEP = 0.04  # The vectors, which have length 1, are rounded to this.


class Entry(NamedTuple):
    sense: int
    rank: int
    labels: Label
    glosses: list[str]
    described_by: list[str]
    definition: str = ""


class Tables:
    """`senses` are WordNet's synsets and then all others, with a row of each array."""

    def __init__(
        self,
        senses: Sequence[Sense],
        vectors: np.ndarray,
        wording: np.ndarray,
        counts: Mapping[str, int],
    ):
        self._senses, self._vectors, self._counts = senses, vectors, counts
        self._wording = wording.astype(np.float32)
        self._kept = [at for at, sense in enumerate(senses) if sense.source == "wordnet"]
        self._entries: dict[str, list[Entry]] = defaultdict(list)
        self._names = {f"{word.lower()}/{each.pos}" for each in senses for word in each.words}
        self._spellings: dict[str, str] = {}
        for source, add in (("phrases", self._add_ours), ("wiktionary", self._add_wiktionary)):
            for at, sense in enumerate(senses):
                if sense.source == source:
                    add(at, sense)

    def _nearest(self, at: int, senses: Sequence[int]) -> tuple[float, int]:
        rows = [self._kept[each] for each in senses]
        near, worded = (each[rows] @ each[at] for each in (self._vectors, self._wording))
        return max(zip(((near + 2 * worded) / 3).tolist(), senses, strict=True), default=(-1, -1))

    def _new(self, at: int) -> int:
        self._kept.append(at)
        return len(self._kept) - 1

    def _add_ours(self, at: int, sense: Sense) -> None:
        own, offered = self._new(at), [*map(str.lower, sense.words + sense.glosses)]
        self._spellings |= {f"{w.lower()}/{sense.pos}": w for w in sense.labels if w != w.lower()}
        for word in sense.words:
            synsets = [] if sense.pos == "x" else [*wordnet().shares(word.lower(), sense.pos)]
            likeness, synset = self._nearest(at, synsets)
            others = [each for each in dict.fromkeys(offered) if each != word.lower()]
            number, labels = (
                synset if likeness >= SAME_SENSE else own,
                labels_of(sense.labels[word]),
            )
            entry = Entry(number, 0, labels, others, [], sense.definition)
            self._entries[f"{word.lower()}/{sense.pos}"].append(entry)

    def _is_real(self, word: str, pos: str, has_example: bool) -> bool:
        """For a word that WordNet lacks. Wiktionary has nearly any word in any part of speech."""
        own, every = (sum(self._counts.get(f"{word}/{p}", 0) for p in ps) for ps in (pos, "nvar-"))
        is_inflected = listed_lemmas(word, pos) and word not in listed_lemmas(word, pos)
        is_counted = own >= FEWEST_USES and (own >= RARE_POS * every or has_example)
        return bool(is_counted and not is_inflected and f"{word}/-" not in self._counts)

    def _add_wiktionary(self, at: int, sense: Sense) -> None:
        [word], pos = sense.words, sense.pos
        name, labels = f"{word}/{pos}", labels_of(sense.labels[word])
        known = [*wordnet().shares(word, pos), *(e.sense for e in self._entries.get(name, ()))]
        if not (known or self._is_real(word, pos, bool(sense.uses))):
            return
        glosses = [*dict.fromkeys(glosses_in(sense.definition, pos, self._names))]
        described = {*describing_words(sense.definition, pos, self._counts)} - {word, *glosses}
        likeness, number = self._nearest(at, known)
        is_general = not labels & (Label.TECHNICAL | Label.DATED | Label.DEROGATORY)
        is_worth_adding = is_general and (sense.rank <= LAST_NEW_RANK or sense.uses)
        if not known or (likeness < SAME_SENSE and is_worth_adding and (glosses or described)):
            number = self._new(at)
        elif likeness < NEAR_SENSE and not (labels & Label.OFFENSIVE and sense.rank == 1):
            return
        glosses = [each for each in glosses if each != word]
        self._entries[name].append(Entry(number, sense.rank, labels, glosses, sorted(described)))

    def links(self) -> dict[str, np.ndarray]:
        linked = {
            f"{word}/{name[-1]}"
            for name, entries in self._entries.items()
            for entry in entries
            for word in entry.glosses + entry.described_by
        }
        names = sorted(linked.union(self._entries))
        numbers = {name: at for at, name in enumerate(names)}
        rows = [(name[-1], entry) for name in names for entry in self._entries.get(name, ())]
        defined = {at: entry.definition for at, (_, entry) in enumerate(rows) if entry.definition}
        spelt = {numbers[name]: text for name, text in self._spellings.items() if name in numbers}
        arrays = {
            "names": Strings.of(names).data,
            "entry_counts": np.array([len(self._entries.get(n, ())) for n in names], np.uint8),
            "senses": np.array([entry.sense for _, entry in rows], np.int32),
            "ranks": np.array([entry.rank for _, entry in rows], np.uint8),
            "labels": np.array([entry.labels for _, entry in rows], np.uint8),
            "defined_entries": np.array([*defined], np.int32),
            "definitions": Strings.of(defined.values()).data,
            "spelt_words": np.array([*spelt], np.int32),
            "spellings": Strings.of(spelt.values()).data,
        }
        for field in ("glosses", "described_by"):
            lists = [[numbers[f"{w}/{pos}"] for w in getattr(entry, field)] for pos, entry in rows]
            arrays[f"{field}_lengths"] = np.array([*map(len, lists)], np.uint8)
            arrays[field] = np.array([word for each in lists for word in each], np.int32)
        return arrays

    def vectors(self) -> dict[str, np.ndarray]:
        """Most nouns' synsets are rare terms and species, which get no vector."""
        by_pos: dict[str, list[int]] = {pos: [] for pos in PARTS_OF_SPEECH}
        for number, at in enumerate(self._kept):
            sense = self._senses[at]
            is_used = any(f"{word}/n" in self._counts for word in sense.words) or sense.uses
            if sense.pos != "n" or sense.source != "wordnet" or is_used:
                by_pos[sense.pos].append(number)
        senses = np.concatenate([*by_pos.values()]).astype(np.int32)
        vectors = self._vectors[np.array(self._kept)[senses]]
        return {
            "senses": senses,
            "sense_count": np.array(len(self._kept)),
            "pos_counts": np.array([*map(len, by_pos.values())]),
            "uses": np.array([len(self._senses[self._kept[n]].uses) for n in senses], np.uint8),
            "vectors": np.rint(vectors / STEP).astype(np.int8),
        }
