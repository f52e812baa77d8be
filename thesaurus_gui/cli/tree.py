"""The command that shows the tree of broader and narrower words."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer
from typer import Argument

from .. import Branch, Thesaurus
from .options import AsJson, Folder
from .output import print_text, say

commands = typer.Typer()
_DEEPEST_INDENT = 40  # Deeper rows give their level as a number.


@commands.command()
def tree(
    folder: Folder,
    word: Annotated[
        str | None, Argument(metavar="[WORD]", help="Show only what is above and below it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the tree of broader and narrower words."""
    thesaurus = Thesaurus.open(folder)
    tops = thesaurus.tree(word)
    rows = [row for top in tops for row in top.walk()]
    if as_json:
        print(*_json_lines(rows), sep="\n")
    else:
        print_text(*(_text_line(*row) for row in rows))
        if not any(top.narrower for top in tops):
            say("No link found. Make one with: thesaurus judge THESAURUS WORD narrower CANDIDATE")
    if any(branch.closes_circle for _, branch in rows):
        say("Some words make a circle. To see it, run: thesaurus check THESAURUS")
    say(*thesaurus.judgements.take_warnings())


def _text_line(depth: int, branch: Branch) -> str:
    level = f"[level {depth + 1}] " * (depth > _DEEPEST_INDENT)
    remark = " [circle]" * branch.closes_circle + " [see above]" * branch.is_repeated
    return f"{'  ' * min(depth, _DEEPEST_INDENT)}{level}{branch.concept.label}{remark}"


def _json_lines(rows: Sequence[tuple[int, Branch]]) -> Iterator[str]:
    """`json` would recurse, and a chain may be deeper than the stack."""
    yield "["
    for (depth, branch), (following, _) in zip(rows, [*rows[1:], (0, None)], strict=False):
        fields: dict[str, object] = {"word": branch.word, "pos": branch.pos, "sense": branch.sense}
        fields |= {"display": branch.concept.display}
        fields |= {name: True for name in ("closes_circle", "is_repeated") if getattr(branch, name)}
        opening = json.dumps(fields | {"narrower": []}, ensure_ascii=False).removesuffix("]}")
        comma = "," * (following <= depth and branch is not rows[-1][1])
        closing = "]}" * (depth - following + 1) + comma
        yield " " * min(depth + 1, _DEEPEST_INDENT) + opening + closing
    yield "]"
