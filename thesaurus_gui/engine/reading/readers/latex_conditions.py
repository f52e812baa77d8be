"""Leaves out the LaTeX that is switched off, as between \\iffalse and \\fi."""

import re

# \verb, \let, escapes and comments are matched only to skip any conditions inside them.
_PIECE = re.compile(
    r"\\newif\s*\\if(?P<new>[A-Za-z]+)"
    r"|\\verb\*?([^a-z*]).*?\2|\\let\s*\\\w+[\s=]*\\\w+|\\[^A-Za-z]|%.*"
    r"|\\(?P<name>if ?0|[A-Za-z]+)"
)
_PRIMITIVES = """if ifx ifnum ifdim ifodd ifcase ifcat ifdefined ifcsname ifmmode ifhmode ifvmode
    ifinner ifvoid ifhbox ifvbox ifeof ifpdf ifxetex ifluatex"""


def without_false_branches(source: str) -> str:
    """Where only TeX could tell whether a condition holds, both of its branches stay."""
    values: dict[str, bool | None] = dict.fromkeys(_PRIMITIVES.split())
    values |= {"iftrue": True, "iffalse": False, "if0": False, "if 0": False}
    open_conditions: list[bool | None] = []
    kept, done = [], 0
    for piece in _PIECE.finditer(source):
        name, was_on = piece["name"] or "", False not in open_conditions
        flag = "if" + name.removesuffix("true").removesuffix("false")
        if piece["new"]:
            values[f"if{piece['new']}"] = False
        elif name in values:
            open_conditions.append(values[name])
        elif name == "else" and open_conditions:
            if open_conditions[-1] is not None:
                open_conditions[-1] = not open_conditions[-1]
        elif name == "fi" and open_conditions:
            open_conditions.pop()
        elif was_on and name.endswith(("true", "false")) and values.get(flag) is not None:
            values[flag] = name.endswith("true")
        else:
            continue
        if was_on:
            kept.append(source[done : piece.start()])
        done = piece.end()
    # A condition that is never closed is a mistake, so the text after it is kept.
    return "{}".join([*kept, source[done:]])
