"""Sorts a word's lines into the senses of its entry, or into found ones."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from ..base.errors import ThesaurusError
from ..judgements.entries.entry import LineTag
from ..model.model import Model
from ..neural.models import LoadedModels
from ..settings.defaults import SAMPLE
from .found import check_count, found_guesses, found_senses
from .learning import GUESSED_WEIGHT, Guesses, Teaching
from .sorted_lines import SortedLine, SortedLines, SortedSense
from .word_lines import WordLines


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
    listed = _listed(lines, names, guesses, own)
    counted = _counted(names, listed, {*lines.uses[:size].tolist()}, len(lines.uses))
    if is_found:
        counted.sort(key=lambda each: -each.count)
    return SortedLines(whole, tuple(counted), listed, is_found, bool(models), lost)


def _listed(
    lines: WordLines, names: list[str], guesses: Guesses, own: Mapping[int, LineTag]
) -> tuple[SortedLine, ...]:
    """The sampled lines, and any others of the subcorpus that the user has tagged."""
    sampled, tagged = lines.uses[: len(guesses.senses)], np.array([*own], np.int64)
    rows = zip(sampled.tolist(), guesses.senses.tolist(), guesses.confidences.tolist(), strict=True)
    answers = {at: (names[sense], confidence) for at, sense, confidence in rows}
    for at in tagged[lines.model.corpus.includes(tagged)].tolist():
        answers[at] = own[at].sense, 1.0
    positions = sorted(answers)
    return tuple(
        SortedLine(line, answers[at][0], answers[at][1], at in own, at)
        for line, at in zip(lines.ids(positions), positions, strict=True)
    )


def _counted(
    names: list[str], lines: Sequence[SortedLine], sampled: set[int], uses: int
) -> list[SortedSense]:
    """Only the sample is fair, so its shares are taken for all uses. Other tags are a floor."""
    counts = Counter(each.sense for each in lines)
    tagged = Counter(each.sense for each in lines if each.tagged)
    fair = Counter(each.sense for each in lines if each.position in sampled)
    unseen = {name: max(fair[name] / len(sampled) * uses - counts[name], 0) for name in names}
    scale = (uses - len(lines)) / (sum(unseen.values()) or 1)
    estimates = {name: counts[name] + scale * unseen[name] for name in names}
    return [
        SortedSense(name, counts[name], tagged[name], estimate / uses, round(estimate))
        for name, estimate in estimates.items()
    ]
