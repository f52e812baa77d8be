"""The line of a group that makes the best example of its sense."""

import re
from collections.abc import Sequence

import numpy as np

from ..concordance.examples import Example, Examples
from ..judgements.entries.entry import ChosenExample
from ..judgements.entries.text import one_line
from ..words.word import Word
from ..writing.card.examples import LONGEST, is_crude, without_stray_quotes
from ..writing.sources import WordSources
from .company import collocate_scores, replacement_scores
from .groups import sure_lines
from .meaning import GroupMeaning

MOST_READ = 60  # lines
SHORTEST = 7  # words
# What each counts for, where the line with the hardest words and the worst length loses 1.
CONFIDENCE_WEIGHT, TAG_WEIGHT, FIT_WEIGHT = 2, 1, 2
REPLACEMENT_WEIGHT, COLLOCATE_WEIGHT, FLAW_WEIGHT = 0.8, 0.5, 1.5
_QUOTES = '"“”„«»‹›'
_LONE_QUOTE = re.compile(r"(?<!\w)['‘’]|['‘’](?!\w)")
_UNTIDY = re.compile(r"[_*|<>\[\]]|--|\.\s?\.|…|\b[A-Z]{2,}\b|^\W*(And|But|Or)\b")


def best_example(
    sources: WordSources, unit: int, meaning: GroupMeaning, words: Sequence[Word]
) -> Example:
    """The sorter must be sure of the line, and it must read as the sense that the words are for."""
    group, model = meaning.group, sources.model
    positions, confidences = np.array(group.positions, np.int64), np.array(group.confidences)
    merits = (
        CONFIDENCE_WEIGHT * confidences
        + TAG_WEIGHT * (confidences == 1)
        + FIT_WEIGHT * meaning.line_fits
        + REPLACEMENT_WEIGHT * replacement_scores(model, sources.space, positions, words)
        + COLLOCATE_WEIGHT * collocate_scores(model, unit, positions)
    )
    sure = sure_lines(group)
    best = np.sort(sure[np.argsort(-merits[sure], kind="stable")[:MOST_READ]])
    merit = dict(zip(group.positions, merits.tolist(), strict=True))
    examples = Examples(model.corpus, positions[best], positions[best])
    lines = [each.on_one_line() for each in examples[:]]
    step = 1 / max(len(lines), MOST_READ / 3)  # The last of a few lines need not be a poor one.
    scores = [
        merit[at] - step * rank - FLAW_WEIGHT * _flaws(sources, lines[rank])
        for rank, at in enumerate(examples.positions.tolist())
    ]
    return lines[int(np.argmax(scores))]


def _flaws(sources: WordSources, example: Example) -> int:
    """How many things about it an editor would not print."""
    text, (start, end) = without_stray_quotes(example.text), example.keyword
    bare, before = text.strip(f"{_QUOTES} "), example.text[:start]
    is_name = example.text[start:end][:1].isupper() and any(map(str.isalpha, before))
    return 3 * is_crude(sources, example) + sum(
        (
            len(text) > LONGEST,
            len(text.split()) < SHORTEST,
            not bare[:1].isalpha() or bare[:1].islower(),
            bare[-1:] not in ".!?",
            any(each in bare for each in _QUOTES) or bool(_LONE_QUOTE.search(text)),
            text.count("(") != text.count(")"),
            bool(_UNTIDY.search(text)),
            before.endswith("-") or example.text[end:].startswith("-"),
            is_name and sources.is_english,
        )
    )


def as_chosen(example: Example, sense: str) -> ChosenExample:
    """A speech that is quoted whole loses its quotation marks, and so does a part of one."""
    bare = example.text.strip(f"{_QUOTES} ")
    text = without_stray_quotes(example.text) if any(map(bare.count, _QUOTES)) else bare
    return ChosenExample(one_line(text), example.document, sense, is_drafted=True)
