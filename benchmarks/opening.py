"""Opening a large thesaurus and asking about a frequent word, over the same for a small one."""

import json

from .bench import Bench, checkouts, importing, report, run_python
from .building import PARTS

# The program is running and its kernels are loaded, so that neither hides the difference.
OPEN_AND_ASK = """
import json, statistics, sys, time
from thesaurus_gui import Thesaurus, start_compiler

def seconds(path):
    start = time.perf_counter()
    thesaurus = Thesaurus.open(path)
    thesaurus.neighbors("price")
    return time.perf_counter() - start

start_compiler()
runs = [[*map(seconds, sys.argv[1:])] for _ in range(8)][1:]
print(json.dumps([*map(statistics.median, zip(*runs))]))
"""
EVERY_TOOL = """
import json, sys, time
from thesaurus_gui import Thesaurus

def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start

thesaurus = Thesaurus.open(sys.argv[1])
ahead = seconds(getattr(thesaurus, "prepare_evidence", bool))
firsts = seconds(lambda: thesaurus.sketch("price")), seconds(lambda: thesaurus.find("heavy rain"))
for word in ("time", "make", "large"):
    for measure in ("recommended", "avg-kl", "minmax-gew", "minmax-mi"):
        thesaurus.neighbors(word, measure)
    thesaurus.sketch(word), thesaurus.examples(word)[:20], thesaurus.choices(word)
    thesaurus.find(f"{word} *").collocates()
thesaurus.keywords(), thesaurus.word_list(k=100)
print(json.dumps([ahead, *firsts]))
"""


def opening(bench: Bench) -> None:
    """Open and ask at 49 million words, over the same at 1.4 million; then every tool."""
    for name, checkout in checkouts().items():
        folders = bench.built_by(name, "reuters"), bench.built_by(name, *PARTS)
        run = run_python("-P", "-c", OPEN_AND_ASK, *folders, **importing(checkout))
        small, large = json.loads(run.output)
        report(name, f"{large * 1e3:.0f} ms over {small * 1e3:.0f} ms: {large / small:.1f}x")
        run = run_python("-P", "-c", EVERY_TOOL, folders[1], **importing(checkout))
        report(
            "  made ahead; then the first sketch, and search",
            "{:.1f} s; {:.1f} s, {:.1f} s".format(*json.loads(run.output)),
        )
        report("  memory, after using every tool", f"{run.gigabytes:.2f} GB")
