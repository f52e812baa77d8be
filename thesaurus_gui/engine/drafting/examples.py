"""The lines of a group that would make good examples of its sense."""

import re

import numpy as np

from ..concordance.examples import Example, Examples
from ..judgements.entries.entry import ChosenExample
from ..judgements.entries.text import one_line
from ..writing.card.examples import LONGEST, is_crude, without_stray_quotes
from ..writing.sources import WordSources

MOST_READ = 60  # The best by their words and length.
FEWEST_WORDS = 6
# What each counts for, where the last of the lines that are read has lost 1.
COLLOCATE_WEIGHT, CONFIDENCE_WEIGHT, FLAW_WEIGHT = 1, 2, 1.5
_QUOTES = '"“”„«»‹›'
_LONE_QUOTE = re.compile(r"(?<!\w)['‘’]|['‘’](?!\w)")
_BROKEN = re.compile(r"[_*|<>\[\]]|--|\.\s?\.|…|^\W*(And|But|Or)\b")


def example_candidates(
    sources: WordSources, positions: np.ndarray, merits: np.ndarray, most: int
) -> list[Example]:
    """Best first. `merits` say of each line how surely and typically it has the sense."""
    examples = Examples(sources.model.corpus, positions, positions)
    merit = dict(zip(positions.tolist(), merits.tolist(), strict=True))
    scored = [
        (rank / MOST_READ - merit[at] + FLAW_WEIGHT * flaws(sources, line), rank, line)
        for rank, at in enumerate(examples.positions[:MOST_READ].tolist())
        for line in [examples[rank].on_one_line()]
    ]
    return [line for *_, line in sorted(scored)[:most]]


def flaws(sources: WordSources, example: Example) -> int:
    """How many things about it an editor would not print."""
    text, (start, end) = without_stray_quotes(example.text), example.keyword
    bare, before = text.strip(f"{_QUOTES} "), example.text[:start]
    is_name = example.text[start:end][:1].isupper() and any(map(str.isalpha, before))
    return 3 * is_crude(sources, example) + sum(
        (
            len(text) > LONGEST,
            len(text.split()) < FEWEST_WORDS,
            bare[:1].islower() or not bare[:1].isalpha(),
            bare[-1:] not in ".!?",
            any(each in bare for each in _QUOTES) or bool(_LONE_QUOTE.search(text)),
            text.count("(") != text.count(")"),
            bool(_BROKEN.search(text)),
            before.endswith("-") or example.text[end:].startswith("-"),
            is_name and sources.is_english,
        )
    )


def as_chosen(example: Example, sense: str) -> ChosenExample:
    """A speech that is quoted whole loses its quotation marks, and so does a part of one."""
    bare = example.text.strip(f"{_QUOTES} ")
    text = without_stray_quotes(example.text) if any(map(bare.count, _QUOTES)) else bare
    return ChosenExample(one_line(text), example.document, sense, is_drafted=True)
