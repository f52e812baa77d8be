"""Prints the figures of the manual, each with its peer from the same run."""

import argparse
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from thesaurus_gui.engine.base.threads import CORES

from .atlas import atlas
from .bench import Bench
from .building import build, scale, shapes
from .cards import cards
from .clicks import clicks
from .descriptions import descriptions
from .entries import entries
from .general import general
from .launch import launch
from .look_up import look_up
from .manuscripts import manuscripts
from .opening import opening
from .quality import analysis, antonyms, quality
from .queries import queries, window
from .safety import damage, kills
from .searching import concordancer
from .senses import senses
from .sorting import sorting
from .transfer import transfer
from .writing import writing

# Those that measure memory come first, while this process is still small.
SECTIONS = {
    each.__name__: each
    for each in (
        build,
        scale,
        shapes,
        opening,
        queries,
        concordancer,
        window,
        atlas,
        clicks,
        launch,
        look_up,
        manuscripts,
        general,
        analysis,
        quality,
        antonyms,
        senses,
        sorting,
        writing,
        cards,
        descriptions,
        transfer,
        entries,
        damage,
        kills,
    )
}


def main() -> None:
    listing = "\n".join(f"  {name:<13} {section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        "benchmark", description=__doc__, epilog=f"sections:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )  # fmt: skip
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="all, if none is named")
    wanted = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(wanted) - SECTIONS.keys():
        parser.error(f"no section is called {unknown.pop()}")
    if not os.environ.get("THESAURUS_DATA"):
        parser.error(
            "set THESAURUS_DATA to the folder described in docs/maintainers/performance.md"
        )
    print(f"{CORES} cores, {platform.platform()}, Python {platform.python_version()}")
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(os.environ["THESAURUS_DATA"]), Path(scratch))
        for name, section in SECTIONS.items():
            if name in wanted:
                print(section.__doc__, flush=True)
                section(bench)


main()
