"""The senses that a word's lines fall into by themselves, each with a name."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count as counting
from typing import NamedTuple

import numpy as np

from ..base.errors import ThesaurusError
from ..model.model import Model
from ..opposites.opposites import opposites
from ..reference.english import english_reference
from ..settings.defaults import SAMPLE
from ..similarity.ranking import Filter
from .axes import of_length_one
from .clues import clue_scores, clues_of
from .differences import DifferenceInMeaning, DifferenceInWords, without_inflection
from .learning import GUESSED_WEIGHT, Guesses, Teaching
from .splitting import Groups, sense_groups
from .substitutes import NEAREST, Substitutes, nearest, word_lists
from .uses import Uses
from .word_lines import WordLines

# Senses are found in this many lines. The models need fewer, and take longer over each.
LINES_WITH_MODELS, LINES_WITHOUT = 400, SAMPLE
MOST_ASKED = 100
STRAY_ODDS = 3  # A line leaves its group for one that is so many times as likely.


class FoundSenses(NamedTuple):
    """The largest first. The groups divide the first of the word's sampled `uses`."""

    uses: Uses
    groups: Groups
    names: list[str]
    substitutes: list[np.ndarray]  # For each sense, how well each headword could stand in it.


def check_count(count: int | None) -> None:
    if count is not None and not 1 <= count <= MOST_ASKED:
        raise ThesaurusError(f"The number of senses is {count}; it must be from 1 to {MOST_ASKED}.")


def found_senses(lines: WordLines, count: int | None, sample: int = 0) -> FoundSenses:
    """`count` asks for so many. No more than `sample` lines are read, unless that is 0."""
    size = min(LINES_WITH_MODELS if lines.models else LINES_WITHOUT, sample or SAMPLE)
    return lines.remembered(("found", count, size), partial(_find, lines, count, size))


def _find(lines: WordLines, count: int | None, size: int) -> FoundSenses:
    model, word, positions = lines.model, lines.word, lines.uses[:size]
    vectors, uses = lines.vectors(positions.tolist()), Uses(model, word, positions)
    substitutes = Substitutes(model, word, uses)
    if lines.models:
        whole = model.lookup.word(word)
        if whole.pos != "n":  # A plural is often a sense of its own: "spirits", "arms".
            vectors = without_inflection(model, uses, vectors)
        groups = sense_groups(vectors, DifferenceInMeaning(whole, uses, vectors), count)
    else:
        groups = sense_groups(vectors, DifferenceInWords(substitutes), count)
    groups = _without_strays(lines, groups)
    scores = substitutes_of(lines, substitutes, groups)
    return FoundSenses(uses, groups, _names(lines, uses, groups, scores), scores)


def _chances(lines: WordLines, groups: Groups, size: int) -> tuple[np.ndarray, np.ndarray]:
    """The group of each line that has one, and the chances of the first `size` lines."""
    known = np.zeros(sum(map(len, groups)), int)
    for number, group in enumerate(groups):
        known[group] = number
    vectors = lines.vectors(lines.uses[: len(known)].tolist())
    teaching = Teaching(vectors, known, np.full(len(known), GUESSED_WEIGHT))
    return known, lines.sorter(size).chances(teaching)


def _without_strays(lines: WordLines, groups: Groups) -> Groups:
    """The largest comes first. A group that would lose most of its lines keeps them all."""
    known, chances = _chances(lines, groups, sum(map(len, groups)))
    is_stray = chances.max(axis=1) > STRAY_ODDS * chances[np.arange(len(known)), known]
    is_firm = np.bincount(known, is_stray) < np.bincount(known) / 2
    senses = np.where(is_stray & is_firm[known], chances.argmax(axis=1), known)
    moved = (np.flatnonzero(senses == number) for number in range(len(groups)))
    return sorted(moved, key=lambda each: (-len(each), each[0]))


def found_guesses(lines: WordLines, found: FoundSenses, size: int) -> Guesses:
    """The lines in which the senses were found keep them, and teach the others."""
    known, chances = _chances(lines, found.groups, size)
    senses = np.concatenate([known, chances[len(known) :].argmax(axis=1)])
    return Guesses(senses, chances[np.arange(len(senses)), senses])


def substitutes_of(lines: WordLines, substitutes: Substitutes, groups: Groups) -> list[np.ndarray]:
    if not lines.models:
        return [*map(substitutes.scores, groups)]
    vectors = lines.vectors(substitutes.uses.positions.tolist())
    meanings = of_length_one(np.array([vectors[each].mean(axis=0) for each in groups]))
    return [*map(substitutes.scores, groups, meanings)]


def label_of(model: Model, words: Sequence[int], opposed: Sequence[int]) -> str:
    """The first two of a sense's words. It is not named after an opposite, if that can be."""
    named = [each for each in words if each not in opposed][:2] or words[:1]
    return ", ".join(each.display for each in model.lookup.words(named))


def _opposed(lines: WordLines) -> list[int]:
    """The models take "dim" to be near "bright", so the reference's opposites count with them."""
    model, word = lines.model, lines.model.lookup.word(lines.word)
    senses = english_reference().listing(word.word, word.pos).senses if lines.models else ()
    listed = (model.lookup.unit_named(f"{w}/{word.pos}") for each in senses for w in each.opposites)
    return [*opposites(model, lines.word), *(each for each in listed if each is not None)]


def _names(lines: WordLines, uses: Uses, groups: Groups, scores: list[np.ndarray]) -> list[str]:
    """No two are the same, in any letter case."""
    model, word = lines.model, lines.word
    neighbors = [*nearest(model, model.default_space(), word, NEAREST, Filter())]
    lists = word_lists(model, scores, neighbors) if len(groups) > 1 else [neighbors]
    opposed = _opposed(lines) if neighbors else []

    def choices(words: list[int], group: np.ndarray) -> Iterator[str]:
        yield label_of(model, words, opposed)
        clues = clues_of(model, word, uses.contexts.names, clue_scores(model, uses, group))
        yield from (f"with {each.display}" for each in clues)
        yield from (f"sense {number}" for number in counting(1))

    names: dict[str, str] = {}
    for each in map(choices, lists, groups):
        name = next(name for name in each if name and name.casefold() not in names)
        names[name.casefold()] = name
    return [*names.values()]
