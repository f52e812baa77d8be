"""Writes resources/english/spellings.tsv.gz, the American and British spellings, from VarCon.

    python scripts/english_spellings.py FOLDER

FOLDER is varcon/ of https://github.com/en-wl/wordlist. Its README explains the tags.
"""

import gzip
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from thesaurus_gui.engine.base.resources import resource

RAREST_LEVEL = 70  # Above this, a word is not in ordinary dictionaries.
SURE_VOTE, WEAK_VOTE = 3, 1  # A weak spelling is a known variant on the other side too.
# VarCon has these as variants, but each is a word of its own.
OWN_WORDS = {"bel", "buses", "dependent", "descendant", "et", "foregoing", "graphic", "hippie"}
OWN_WORDS |= {"insure", "mat", "naught", "pe", "prize", "prized", "prizes", "prizing", "sake"}
OWN_WORDS |= {"absinthe", "absinthes", "ass", "asses", "groin", "groins", "mats"}


class Line(NamedTuple):
    """The spellings of one word in one sense."""

    tags: dict[str, set[str]]
    pos: str

    def preferred(self, spelling: str, variety: str) -> str:
        """The spelling itself if the variety, A or B, has no better one."""
        if self.tags[spelling] & {variety, f"{variety}.", "_", "_."}:
            return spelling
        return next((each for each, tags in self.tags.items() if variety in tags), spelling)


def read(path: Path) -> Iterator[Line]:
    level = 0
    for text in path.read_text(encoding="latin-1").splitlines():
        if heading := re.match(r"# .*\(level (\d+)\)", text):
            level = int(heading[1])
        entries, _, note = text.partition("#")[0].partition("|")
        pairs = [each.strip().split(": ") for each in entries.split(" / ")]
        if entries.strip() and level <= RAREST_LEVEL and "(-)" not in note:
            tags: dict[str, set[str]] = defaultdict(set)
            for listed, spelling in pairs:
                tags[spelling].update(listed.split())
            if all(re.fullmatch("[a-z]+", each) for each in tags) and OWN_WORDS.isdisjoint(tags):
                yield Line(tags, "n" if "<N>" in note else "v" if "<V>" in note else "")


def vote(spelling: str, lines: list[Line]) -> int:
    """Above 0 if the spelling shows that a text is British, and below 0 if American."""
    tags = set().union(*(line.tags[spelling] for line in lines))
    is_american, is_british = (bool(tags & {each, f"{each}.", "_", "_."}) for each in "AB")
    if is_american == is_british:
        return 0
    if is_british:
        return WEAK_VOTE if "Av" in tags else SURE_VOTE
    return -WEAK_VOTE if tags & {"Bv", "Z"} else -SURE_VOTE


def spelt(spelling: str, lines: list[Line], variety: str) -> str:
    """Empty if it stays. A question mark ends a British spelling that only some senses have."""
    found = [line.preferred(spelling, variety) for line in lines]
    other = next((each for each in found if each != spelling), "")
    if not other or spelling not in found:
        return other
    is_british = vote(other, [line for line in lines if other in line.tags]) > WEAK_VOTE
    return f"{other}?" if variety == "B" and is_british and vote(spelling, lines) <= 0 else ""


def rows(spelling: str, lines: list[Line]) -> Iterator[list[str]]:
    """A row for the spelling, and one for a noun or a verb that differs: "practice/v"."""
    first = next(iter(lines[0].tags))
    general = [spelt(spelling, lines, variety) for variety in "AB"]
    if any(general) or first != spelling:
        yield [spelling, *general, first * (first != spelling), str(vote(spelling, lines))]
    for pos in "nv":
        if own := [line for line in lines if line.pos in (pos, "")]:
            cells = [spelt(spelling, own, variety) for variety in "AB"]
            if cells != general:
                yield [f"{spelling}/{pos}", *cells, "", "0"]


def main(folder: Path) -> None:
    lines = defaultdict(list)
    for line in read(folder / "varcon.txt"):
        for spelling in line.tags:
            lines[spelling].append(line)
    table = (row for spelling in sorted(lines) for row in rows(spelling, lines[spelling]))
    text = "".join("\t".join(row) + "\n" for row in table)
    resource("english/spellings.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
