"""What `thesaurus-gui` does where there is no display. It loads no Qt."""

import sys
from collections.abc import Sequence
from pathlib import Path

from .. import GENERAL_ENGLISH, USER_FOLDERS, Thesaurus, ThesaurusError, Word, thesaurus_at
from .._front_end import DataFolders
from .shell.state.recipes import GENERAL_WORD, first_word, recipe_for

SHOWN = 10


def print_neighbors(word: Word, neighbors: Sequence[Word]) -> None:
    print(f"Neighbours of {word.display}:")
    for rank, neighbor in enumerate(neighbors[:SHOWN], 1):
        print(f"{rank:3}  {neighbor.display}")


def run(paths: Sequence[Path], smoke_word: str | None) -> int:
    stages: set[str] = set()

    def report(stage: str, fraction: float) -> None:
        if (verb := stage.split()[0]) not in stages:
            stages.add(verb)
            print(f"{verb}...", file=sys.stderr)

    print("There is no display, so the window cannot open.", file=sys.stderr)
    places = DataFolders(USER_FOLDERS.user_data_path)
    try:
        if not paths:
            thesaurus = Thesaurus.open(GENERAL_ENGLISH)
        elif folder := thesaurus_at(paths[0]):
            thesaurus = Thesaurus.open(folder)
        else:
            thesaurus = recipe_for(paths, places.thesauri).build(report)
        shown = thesaurus.word(smoke_word or (first_word(thesaurus) if paths else GENERAL_WORD))
        print_neighbors(shown, thesaurus.neighbors(shown))
    except ThesaurusError as error:
        print(error.message.problem, file=sys.stderr)
        return 1
    print(f'For more: thesaurus similar "{thesaurus.path}" WORD')
    return 1 if smoke_word else 0  # A smoke test fails if no window could open.


def look_up(text: str) -> int:
    print("There is no display, so the window cannot open.", file=sys.stderr)
    command = "words-for" if set(text) & set(" *?") else "choices"
    print(f"Instead, run: thesaurus {command} {GENERAL_ENGLISH} WORDS", file=sys.stderr)
    return 1
