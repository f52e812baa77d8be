"""Words for a description, or the commonest words of a shape."""

import heapq
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...base.errors import ThesaurusError
from ...language.spelling import fold
from ...language.varieties import first_spelling, respelt
from ...model.general import GeneralEnglish
from ...reference.description_table import description_table
from ...reference.english import english_reference
from ...reference.english_labels import NAMES
from ...reference.english_senses import commonest_sense, sense_gloss
from ...reference.lexicon_table import Label
from ..card.labels import labels_of
from ..sources import WordSources
from ..speller import variety_for
from .description import Description
from .scoring import POOLING, SHARE_WEIGHT, Scores, scores_for

MOST_DESCRIBED = 1_000  # Every word has some chance, so this many stand for all.
NEAR_FIT = 0.25  # A sense with a definition is shown for one without, if it fits within this.


@dataclass(frozen=True)
class FoundWord:
    word: str
    pos: str
    definition: str | None  # Of the sense that fits.
    score: float  # About the chance that it is meant or, with no description, about its count.
    labels: tuple[str, ...]
    sense: int | None  # Its number among all English senses.


class _Candidate(NamedTuple):
    score: float
    word: str
    pos: str
    senses: tuple[int, ...] = ()  # The best first. With none, the commonest is taken.


def _described(sources: WordSources, scores: Scores) -> Iterator[_Candidate]:
    table = description_table()
    for word in np.argsort(-scores.chances).tolist():
        if not sources.shape.admits(table.words[word]):
            continue
        rows, shares = table.rows[entries := table.entries(word)], table.shares[entries]
        fits = scores.fits[rows] + np.log(shares) * SHARE_WEIGHT / POOLING
        near = rows[np.argsort(-fits)[: (fits >= fits.max() - NEAR_FIT).sum()]]
        pos = table.pos[near[0]]
        senses = table.senses[near[(table.pos[near] == pos) & (table.senses[near] >= 0)]]
        chance = float(scores.chances[word])
        yield _Candidate(chance, table.words[word], pos.decode(), tuple(senses.tolist()))


@cache
def _by_frequency() -> list[tuple[int, str, str]]:
    """The table's words, each with its count in its commonest part of speech."""
    table = description_table()
    owners = np.repeat(np.arange(len(table.words)), np.diff(table.starts))
    usual = np.lexsort((-table.shares, owners))[table.starts[:-1]]
    counts = np.rint(table.counts * table.shares[usual]).astype(int)
    order = np.lexsort(([len(re.split("[ -]", word)) for word in table.words], -counts))
    words, letters = map(table.words.__getitem__, order.tolist()), table.pos[table.rows[usual]]
    return list(zip(counts[order].tolist(), words, letters[order].tobytes().decode(), strict=True))


def _of_reference(sources: WordSources) -> Iterator[_Candidate]:
    reference, admits = sources.reference, sources.shape.admits
    if reference.source == "wordnet":
        yield from (_Candidate(*each) for each in _by_frequency() if admits(each[1]))
        return
    language = sources.model.manifest.settings.analysed_as
    for word in sorted(filter(admits, reference.words())):
        pos = next(iter(reference.parts_of_speech(word)), "x")
        yield _Candidate(0, language.shown(word, pos), pos)


def _of_corpus(sources: WordSources) -> Iterator[_Candidate]:
    """General English would add little to WordNet and Wiktionary but scraps such as "br"."""
    if isinstance(sources.model, GeneralEnglish) and sources.reference.source == "wordnet":
        return
    lexicon = sources.model.lexicon
    for unit in lexicon.by_frequency[~lexicon.is_name[lexicon.by_frequency]].tolist():
        if sources.shape.admits(lexicon.lemmas[unit]):
            word = sources.model.lookup.word(unit)
            yield _Candidate(word.count, word.display, word.pos)


def _is_known(sources: WordSources, text: str) -> bool:
    """Another reference than WordNet, or none, limits the words that a description finds."""
    if sources.reference.source == "wordnet" or sources.reference.parts_of_speech(fold(text)):
        return True
    return bool(sources.model.lookup.frequent_units(text))


def _found(sources: WordSources, candidate: _Candidate) -> FoundWord:
    score, word, pos, senses = candidate
    sense, definition = None, None
    if sources.is_english:
        lemma = sources.english.listed_lemma(fold(word), pos)
        usual = commonest_sense(lemma, pos)
        senses = senses or (() if usual is None else (usual,))
        defined = ((each, g.definition) for each in senses if (g := sense_gloss(lemma, pos, each)))
        sense, definition = next(defined, (next(iter(senses), None), None))
    return FoundWord(word, pos, definition, score, labels_of(sources, word, pos, sense), sense)


def _is_offensive(sources: WordSources, found: FoundWord) -> bool:
    if NAMES[Label.OFFENSIVE] in found.labels:
        return True
    lemma = sources.english.listed_lemma(fold(found.word), found.pos) if sources.is_english else ""
    return bool(lemma) and english_reference().is_offensive(lemma, found.pos)


def _offered(
    sources: WordSources, candidates: Iterable[_Candidate], text: str
) -> Iterator[FoundWord]:
    """Each word once, spelt as the writer does, and none that is offensive."""
    seen, variety = set(), variety_for(sources, text)
    for each in candidates:
        spelt = respelt(each.word, variety, each.pos)
        key = fold(spelt)
        key = "".join(map(first_spelling, re.split("[ -]", key))) if sources.is_english else key
        if key in seen or (spelt != each.word and not sources.shape.admits(spelt)):
            continue
        seen.add(key)
        if not _is_offensive(sources, found := _found(sources, each)):
            yield replace(found, word=spelt)


def words_for(sources: WordSources, description: str, k: int) -> list[FoundWord]:
    """The best first. `k` is 0 for all."""
    if k < 0:
        raise ThesaurusError(f"Cannot list {k} words. Ask for some, or for 0 to get all.")
    candidates: Iterable[_Candidate]
    if description.strip():
        if not sources.is_english:
            raise ThesaurusError(
                "Descriptions are understood only in English, and this thesaurus has the language "
                f"'{sources.model.manifest.settings.language}'. "
                "A pattern of letters, such as 'gl*', works in any language."
            )
        scores = scores_for(Description(description), sources.sentence_models)
        described = _described(sources, scores) if scores else ()
        candidates = (each for each in described if _is_known(sources, each.word))
        k = k or MOST_DESCRIBED
    elif sources.shape:
        lists = _of_reference(sources), _of_corpus(sources)
        candidates = heapq.merge(*lists, key=lambda each: -each.score)
    else:
        raise ThesaurusError(
            "Describe the word, as in 'fear of heights', or give its letters, syllables or rhyme."
        )
    return list(islice(_offered(sources, candidates, description), k or None))
