"""What to build, and where to keep it. No Qt, so that it also serves without a display."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import thesaurus_gui

from .... import CORES, Progress, Thesaurus, ThesaurusError, Word, is_built_from
from ...._front_end import SHIPPED_CACHE

SAMPLE_WORD, GENERAL_WORD = "liberty", "happy"  # What each shows when it is first opened.
_FREQUENT_WORDS_TRIED = 200
_SHORT_WORD = 5


@dataclass(frozen=True)
class Recipe:
    """The arguments of a build."""

    output: Path
    paths: Sequence[Path] = ()
    sample: bool = False
    add: bool = False
    refresh: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_new(self) -> bool:
        return not (self.add or self.refresh)

    def checked(self) -> "Recipe":
        """Refuses a wrong option while the dialog that holds it is still open."""
        thesaurus_gui.check_options(**self.options)
        return self

    def build(self, progress: Progress) -> Thesaurus:
        # A single job would run as a thread of this process and stall the window, so use two.
        return Thesaurus.build(
            self.paths,
            self.output,
            sample=self.sample,
            add=self.add,
            refresh=self.refresh,
            jobs=max(2, CORES),
            progress=progress,
            **self.options,
        )


def _places(paths: Sequence[Path], folder: Path) -> Iterator[Path]:
    """Folders named after the texts ("Novels", "Novels 2", …), up to the first that is free."""
    first = paths[0].absolute() if paths else folder / "Sample"
    name = (first.parent.name if len(paths) > 1 else first.name.partition(".")[0]) or "Texts"
    for number in count(1):
        yield (place := folder / f"{name}{f' {number}' if number > 1 else ''}.thesaurus")
        if not place.exists():
            return


def free_place(paths: Sequence[Path], folder: Path) -> Path:
    return [*_places(paths, folder)][-1]


def recipe_for(paths: Sequence[Path], folder: Path, **options: Any) -> Recipe:
    """Refreshes the thesaurus of just these texts, with its settings, or else makes one."""
    for place in _places(paths, folder):
        if is_built_from(place, paths):
            return Recipe(place, refresh=True, options=options)
    return Recipe(place, paths, options=options)


def open_sample(place: Path, progress: Progress) -> Thesaurus:
    """Builds it if it is missing or damaged. A bundle comes with one that is built."""
    if (shipped := SHIPPED_CACHE / place.name).exists() and not place.exists():
        with suppress(OSError):  # The build then says what is wrong.
            place.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(".part", dir=place.parent) as draft:
                copy = shutil.copytree(
                    shipped, Path(draft, "sample"), copy_function=shutil.copyfile
                )
                copy.rename(place)
    try:
        return Thesaurus.open(place)
    except ThesaurusError:
        return Recipe(place, sample=True).build(progress)


def suits_general_english(thesaurus: Thesaurus) -> bool:
    """Whether it is a text whose words can be compared with those of General English."""
    settings = thesaurus.settings
    return thesaurus.has_text and (settings.language, settings.unit) == ("en", "lemma")


def first_word(thesaurus: Thesaurus) -> Word:
    """Where a thesaurus opens: at a frequent common noun, and in English at a typical one.

    Keywords would have to read the whole text first.
    """
    words = thesaurus.words(_FREQUENT_WORDS_TRIED)
    if suits_general_english(thesaurus):
        keyness = [each.count * log(each.ratio) for each in thesaurus.leanings(words)]
        words.sort(key=dict(zip(words, keyness, strict=True)).__getitem__, reverse=True)
    # The shortest words are often abbreviations.
    return min(words, key=lambda w: (w.pos != "n", w.is_name, w.is_thin, len(w.word) < _SHORT_WORD))
