"""Blanks out what is not prose: Markdown, HTML, LaTeX, code, addresses and a screenplay's marks.

A pasted text does not say what it is, so each rule must leave ordinary prose alone. Each pattern
begins with a fixed character, which is quick to find, and never reads a stretch again and again.
"""

import re
from functools import lru_cache
from html.entities import html5

from .addresses import addresses
from .blanking import Filler, blanked, gap, spaces, without
from .code_blocks import fenced_code, indented_code
from .screenplay import without_screenplay_marks

_IN_PARAGRAPH = r"\n(?![ \t]*+\n)"
_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_OPTIONS = r"(?:\[[^\[\]]{0,300}+\])*+"
_ATTRIBUTE = r"""[\w:@.-]++(?:[ ]?=[ ]?(?:"[^"<]*+"|'[^'<]*+'|\{[^{}<]*+\}|[^\s"'<>]++))?"""
_INLINE_TAG = re.compile(r"</?(?:a|b|i|u|s|em|strong|span|mark|small|ins|del|font)\b", re.I)
_WITH_FLAGS = re.compile(
    r"<(?:details|dialog|video|audio|input|option|button|ol|table|div)\b", re.I
)
_SIGN_OF_A_FORMULA = re.compile(r"[\\^_=+<>{]")
_SIGN_OF_LATEX = re.compile(r"\\(?:begin|documentclass|(?:sub)*section|chapter|cite\w?)[*\[{]")
_LATEX_COMMENT = re.compile(r"%(?<![\\\d]%).*")
_LATEX_NOT_TEXT = """[Vv]erbatim lstlisting minted comment tikzpicture picture thebibliography
    algorithmic equation align alignat gather multline eqnarray flalign displaymath math"""
_LATEX_NO_TEXT_IN = r"""[a-zA-Z]*[cC]ite[a-z]* (?!href|hyperref)[a-zA-Z]*ref label index url gls
    include[a-z]* input usepackage documentclass bibliography[a-z]* addbibresource [a-z]*style
    (?:re)?new(?:command|environment|theorem|counter) (?:set|addto)(?:length|counter) [hv]space
    color definecolor texttt lstinline SI si"""


def _any_of(names: str) -> str:
    return "|".join(names.split())


def _tag(tag: str) -> str:
    if "=" not in tag and len(tag.rstrip("/> ").split()) > 1 and not _WITH_FLAGS.match(tag):
        return tag  # <an aside in angle brackets>
    return spaces(tag) if _INLINE_TAG.match(tag) else gap(tag)


def _entity(entity: str) -> str:
    return spaces(entity) if entity[1] == "#" or entity[1:] in html5 else entity


def _formula(formula: str) -> str:
    """Dollar signs and escaped brackets also stand around plain words."""
    inside = formula[2:-2] if formula[0] == "\\" else formula.strip("$")
    has_words = len(re.findall(r"[^\W\d]{2,}", inside)) > 1 and " " in inside.strip()
    return formula if has_words and not _SIGN_OF_A_FORMULA.search(inside) else gap(formula)


def _code(code: str) -> str:
    """In `an old quotation', the next backtick opens another."""
    is_between_quotations = re.search(r"[\w.,!?]'(?!\w)", code) and code.strip("`")[-1:].isspace()
    return code if is_between_quotations else gap(code)


def _rules(*rules: tuple[str, Filler]) -> list[tuple[re.Pattern[str], Filler]]:
    return [(re.compile(rule, re.VERBOSE | re.MULTILINE), filler) for rule, filler in rules]


_FRONT_MATTER = re.compile(
    r"""\A\s*+(?:---[ \t]*+\n(?:[ \t]*+(?:\#.*)?\n)*+["']?[\w -]{1,40}["']?:"""
    r"(?:.*\n(?:[ \t]*+\n)*+(?=[ \t#-]|[\w\"' -]{1,40}:|\.\.\.))+?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*+\n[\w\[][\w .\]-]*+[=\n](?s:.*?)\n\+\+\+)[ \t]*+$",
    re.MULTILINE,
)
# What may hold anything, even the marks of the later rules.
_VERBATIM = _rules(
    (r"<!--(?s:.*?)(?:(?P<end>-->)|\Z)", spaces),
    *(
        (rf"<(?i:{name}(?:\s[^<>]*+)?>(?s:.*?)(?:(?P<end></{name}>)|\Z))", gap)
        for name in ("script", "style", "pre", "code", "kbd", "samp", "svg", "math")
    ),
    (r"\\documentclass(?s:.*?)(?:(?P<end>\\begin\{document\})|\Z)", spaces),
    (
        rf"\\begin\{{(?P<name>(?:{_any_of(_LATEX_NOT_TEXT)})\*?)\}}"
        r"(?s:.*?)(?:(?P<end>\\end\{(?P=name)\})|\Z)",
        gap,
    ),
    (r"\\verb\*?(?P<mark>[^\w\s]).{0,300}?(?P=mark)", gap),
    (rf"`(?<!``)(?P<more>`?)(?!`)(?:[^`\n]|{_IN_PARAGRAPH}|(?<=[^`])`(?!(?P=more))){{1,2000}}+"
     r"`(?P=more)(?!`)", _code),
)  # fmt: skip
_MARKS = _rules(
    # Comments and templates.
    (r"%%(?:[^%]|%(?!%))*+(?P<end>%%)?", spaces),
    (r"/\*(?<![\w*]/\*)(?s:.*?)(?:(?P<end>\*/)|\Z)", spaces),
    (r"\{(?:\{[^{}]*+\}\}|%[^{}]*+\}|>>[^{}]*+\})", gap),
    # Formulas. In "$5 or $6", the second sign closes nothing.
    (rf"\$\$(?:[^$\n]|{_IN_PARAGRAPH})++\$\$", _formula),
    (r"\$(?<!\\\$)(?![\s$])[^$\n]++(?<![\s\\])\$(?!\d)", _formula),
    (r"\\(?<!\\\\)(?:\[(?:[^\\]|\\[^\[\]])*+\\\]|\((?:[^\\]|\\[^()])*+\\\))", _formula),
    # LaTeX's commands. The last argument of most is text.
    (rf"\\(?:{_any_of(_LATEX_NO_TEXT_IN)})\*?(?:{_OPTIONS}{_BRACES})++", gap),
    (rf"\\(?:begin|end)\{{[\w*]++\}}(?:{_OPTIONS}{_BRACES})*+{_OPTIONS}", gap),
    (rf"\\(?:href|textcolor|colorbox|foreignlanguage){_OPTIONS}{_BRACES}", spaces),
    # HTML.
    (rf"<(?:/?[a-zA-Z][\w:.-]*+(?:\s++{_ATTRIBUTE})*+\s*+/?>)", _tag),
    (r"<(?:!(?i:doctype)|\?\w)[^<>]*+>", spaces),
    (r"&\#?\w{1,30};", _entity),
    # Where a link leads: in place, by a label, and in the label's definition.
    (r"""\n[ ]{0,3}\[(?!\^)[^\[\]\n]++\]:[ \t]*+\n?[ \t]*+(?:<[^<>\n]*+>|(?=\S*?[/\#.]\w)\S++)
        (?:\s{1,9}+["'(].*["')])?[ \t]*+$""", spaces),
    (r"""\]\((?:<[^<>\n]*+>|(?:[^()\s]|\([^()\s]*+\))*+)(?:\s++(?:"[^"\n]*+"|'[^'\n]*+'))?\)
        | \]\([^()\n]{1,300}\.\w{2,4}\) | \]\[[^\[\]\n]*+\]""", spaces),
    # Embedded files, the page behind a wiki link's words, callouts, notes and citations.
    (r"!\[\[[^\[\]\n]*+\]\]", gap),
    (r"\[(?:\[[^\[\]\n|]*+\||[!^][\w-]++\]|-?@[^\[\]\n]*+\]|(?:TOC|toc)\])", spaces),
    # Attributes, named blocks, and the imports of MDX.
    (r"\{(?:[:\#.=][^{}\n]*+|[\w-]++=[^{}\n]*+)\}", spaces),
    (r"""\n(?:[ ]*+:::.*|[ ]*+(?:!!!|\?\?\?\+?)[ ][a-z]++(?=[ ]"|[ ]*$)
        |import[ ][^\n"']{1,200}[ ]from[ ]["'].*)""", spaces),
)  # fmt: skip
_COMMAND = re.compile(rf"\\[a-zA-Z]++\*?(?:(?<!\\item){_OPTIONS})?")
# The marks of emphasis, which a phrase may run through.
_EMPHASIS = re.compile(r"[*_](?:(?<![\w*][*_])[*_]{0,2}+(?=\w)|(?<=[^\s*_][*_])[*_]{0,2}+(?!\w))")


@lru_cache(1)  # A review asks twice, since the language is checked first.
def only_prose(text: str) -> str:
    """The text with its markup blanked, so that every word keeps its offset.

    Every kind of line end becomes a line feed.
    """
    # With a blank line before it, the first line is like any other.
    text = "\n\n" + text.replace("\r\n", " \n")
    for line_end in "\r\x0b\x0c\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    text = without(_FRONT_MATTER, text.replace("\ufeff", " "))
    text = blanked(text, fenced_code(text))
    text = blanked(text, indented_code(text))
    is_latex = _SIGN_OF_LATEX.search(text)
    for pattern, filler in _VERBATIM:
        text = without(pattern, text, filler)
    text = without_screenplay_marks(text)
    if is_latex:
        text = without(_LATEX_COMMENT, text)
    for pattern, filler in _MARKS:
        text = without(pattern, text, filler)
    text = blanked(text, addresses(text), gap)
    return without(_EMPHASIS, without(_COMMAND, text))[2:]
