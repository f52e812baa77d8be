"""How quickly lines are sorted again after a tag: `python -m benchmarks.resorting THESAURUS`.

It prints one JSON object. The peer is a search in the window, with its four columns. For each word,
searches and sortings take turns. The tags go into a copy of the thesaurus.
"""

import json
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from .bench import seconds
from .window import make_application, started, time_query, wait_until

WORDS, ROUNDS, FIRST_TAGS = ("bank/n", "run/v", "light/n", "hard/a"), 8, 5


def measure(path: Path, home: Path) -> dict[str, float]:
    window = started(Path(shutil.copytree(path, home / path.name)), home)
    wait_until(lambda: window.runner.is_idle)
    thesaurus, first, again, searches = window.session.thesaurus, [], [], []
    others = iter(each.key for each in thesaurus.words()[100::20])
    for word in WORDS:
        first.append(seconds(partial(thesaurus.sort_lines, word)))
        lines = thesaurus.sort_lines(word, senses=3)
        for sense in lines.senses:
            own = [each.id for each in lines.lines if each.sense == sense.sense]
            thesaurus.judgements.tag(word, own[:FIRST_TAGS], sense.sense)
        for _ in range(ROUNDS):
            [line] = thesaurus.sort_lines(word).doubtful(1)
            thesaurus.judgements.tag(word, [line.id], line.sense)
            again.append(seconds(partial(thesaurus.sort_lines, word)))
            searches.append(time_query(window, next(others)))
    window.close()
    return {
        "first_sorting_s": median(first),
        "sorting_again_ms": 1000 * median(again),
        "search_ms": 1000 * median(searches),
        "ratio": median(again) / median(searches),
    }


def main() -> None:
    application = make_application()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        figures = measure(Path(sys.argv[1]), Path(home))
    application.quit()
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
