"""A short manuscript and a long one: opening, reviewing, replacing and saving."""

import re
import statistics
from collections import Counter
from functools import partial
from pathlib import Path

import docx

from thesaurus_gui import GENERAL_ENGLISH, Manuscript, Thesaurus

from .bench import Bench, report, seconds

SIZES = 50_000, 500_000
WORDS_PER_REPLACEMENT = 250
RUNS = 3


def _paragraphs(bench: Bench, size: int) -> list[str]:
    """The novels, one after another, up to so many words."""
    paragraphs = []
    for novel in sorted(bench.corpus("novels").glob("*.txt")):
        for paragraph in filter(str.strip, novel.read_text(encoding="utf-8").split("\n\n")):
            if size <= 0:
                return paragraphs
            paragraphs.append(" ".join(words := paragraph.split()))
            size -= len(words)
    return paragraphs


def _write(path: Path, paragraphs: list[str]) -> Path:
    if path.suffix == ".txt":
        path.write_text("\n\n".join(paragraphs), encoding="utf-8")
        return path
    document = docx.Document()
    last = document.add_paragraph()  # Adding at the end would search all the others each time.
    for paragraph in paragraphs:
        first, space, rest = paragraph.partition(" ")
        added = last.insert_paragraph_before()
        added.add_run(first).italic = True
        added.add_run(space + rest)
    document.save(path)
    return path


def _replace(manuscript: Manuscript, places: list[tuple[int, int]]) -> None:
    for start, end in reversed(places):
        manuscript.replace(start, end, "vast")


def _stages(english: Thesaurus, path: Path) -> dict[str, float]:
    english.review("")  # So it forgets the pieces of the last text.
    opened = []
    times = {"open": seconds(lambda: opened.append(Manuscript.open(path)))}
    [manuscript] = opened
    times["review"] = seconds(lambda: english.review(manuscript.text))
    places = [word.span() for word in re.finditer(r"\w+", manuscript.text)]
    times["replace"] = seconds(partial(_replace, manuscript, places[::WORDS_PER_REPLACEMENT]))
    times["save"] = seconds(partial(manuscript.save, path.with_stem("revised")))
    return times


def _fastest(english: Thesaurus, path: Path) -> dict[str, float]:
    runs = [_stages(english, path) for _ in range(RUNS)]
    times = {stage: min(run[stage] for run in runs) for stage in runs[0]}
    return times | {"all": sum(times.values())}


def _after_an_edit(english: Thesaurus, text: str) -> float:
    english.review(text)
    times = []
    for tenth in range(1, 10):
        at = text.index(" ", len(text) * tenth // 10)
        text = f"{text[:at]} vast{text[at:]}"
        times.append(seconds(partial(english.review, text)))
    return statistics.median(times)


def _repeated_triples(text: str) -> int:
    words = re.findall(r"\w+", text.lower())
    return sum(n > 1 for n in Counter(zip(words, words[1:], words[2:], strict=False)).values())


def manuscripts(bench: Bench) -> None:
    """Revising a long manuscript. A ratio of 10 is linear growth, and the limit is 12."""
    english, texts = Thesaurus.open(GENERAL_ENGLISH), [_paragraphs(bench, size) for size in SIZES]
    for suffix in ("docx", "txt"):
        paths = [_write(bench.scratch / f"{len(each)}.{suffix}", each) for each in texts]
        short, long = (_fastest(english, path) for path in paths)
        for stage, taken in long.items():
            figure = f"{taken:.2f} s, {taken / short[stage]:.1f} times {SIZES[0]:,}'s"
            report(f"{suffix}, {SIZES[1]:,} words: {stage}", figure)
        taken = _after_an_edit(english, Manuscript.open(paths[1]).text)
        figure = f"{taken:.2f} s, {taken / long['review']:.2f} times the first review"
        report(f"{suffix}, {SIZES[1]:,} words: a review after one edit", figure)
    for size, text in zip(SIZES, map("\n".join, texts), strict=True):
        figure = f"{len(english.review(text).phrases):,}, of {_repeated_triples(text):,}"
        report(f"{size:,} words: phrases, and all repeated runs of 3 words", figure)
