"""Sorts a word's lines into the senses of its entry, or into found ones."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..base.errors import ThesaurusError
from ..judgements.entries.entry import LineTag
from ..model.model import Model
from ..neural.models import LoadedModels
from .found import check_count, found_guesses, found_senses
from .learning import GUESSED_WEIGHT, Guesses, Teaching
from .sorted_lines import SortedLine, SortedLines, SortedSense
from .word_lines import SAMPLE, WordLines


def _taught_guesses(
    lines: WordLines, names: list[str], tags: Mapping[int, LineTag], size: int
) -> Guesses:
    taught, senses = np.unique([names.index(t.sense) for t in tags.values()], return_inverse=True)
    weights = np.array([GUESSED_WEIGHT if each.is_drafted else 1 for each in tags.values()])
    chances = lines.sorter(size).chances(Teaching(lines.vectors([*tags]), senses, weights))
    return Guesses(taught[chances.argmax(axis=1)], chances.max(axis=1))


def sort_lines(
    model: Model,
    word: int,
    models: LoadedModels | None,
    senses: Sequence[str] = (),
    tags: Sequence[tuple[int | None, LineTag]] = (),
    count: int | None = None,
    sample: int = SAMPLE,
) -> SortedLines:
    """`senses` are the entry's, and each of its `tags` comes with its position, if it has one."""
    check_count(count)
    if sample < 0:
        raise ThesaurusError(f"The sample is {sample}; it must be 1 or more, or 0 for all lines.")
    lines, whole = WordLines(model, word, models), model.lookup.word(word)
    lost = tuple(tag for at, tag in tags if at is None and not tag.is_drafted)
    own = {at: tag for at, tag in tags if at is not None and not tag.is_drafted}
    teaching = {at: tag for at, tag in tags if at is not None} | own
    if count and own:
        raise ThesaurusError(
            f"'{whole.display}' has tagged lines, so its senses are those of its entry. "
            "Ask for no number of senses, or take the tags off."
        )
    is_found, size = bool(count) or not teaching, len(lines.uses[: sample or None])
    if not size:
        return SortedLines(whole, (), (), is_found, bool(models), lost)
    lines.sorter(size)  # All lines are read in one go, so that progress never starts again.
    if is_found:
        found = found_senses(lines, count, sample)
        names, guesses = found.names, found_guesses(lines, found, size)
    else:
        names = [*dict.fromkeys([*senses, *(each.sense for each in teaching.values())])]
        guesses = _taught_guesses(lines, names, teaching, size)

    guessed = {
        at: (names[sense], confidence, False)
        for at, sense, confidence in zip(
            *(each.tolist() for each in (lines.uses[:size], *guesses)), strict=True
        )
    }
    in_view = np.array([*own], np.int64)[model.corpus.includes(np.array([*own], np.int64))]
    answers = guessed | {at: (own[at].sense, 1.0, True) for at in in_view.tolist()}
    positions = sorted(answers)
    listed = tuple(
        SortedLine(line, *answers[at], at)
        for line, at in zip(lines.ids(positions), positions, strict=True)
    )
    counted = _counted(names, listed, len(lines.uses))
    if is_found:
        counted.sort(key=lambda each: -each.count)
    return SortedLines(whole, tuple(counted), listed, is_found, bool(models), lost)


def _counted(names: list[str], lines: Sequence[SortedLine], uses: int) -> list[SortedSense]:
    """Tagged lines are no fair sample, so only the guessed ones stand for the unsorted uses."""
    counts = {name: [0, 0] for name in names}
    for line in lines:
        counts[line.sense][line.tagged] += 1
    guessed, tagged = np.array([*counts.values()]).T
    sampled = guessed if guessed.any() else tagged
    estimates = tagged + sampled / sampled.sum() * (uses - tagged.sum())
    return [
        SortedSense(name, sum(counts[name]), counts[name][1], estimate / uses, round(estimate))
        for name, estimate in zip(names, estimates.tolist(), strict=True)
    ]
