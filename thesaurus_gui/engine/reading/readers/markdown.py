"""Markdown, with the additions of wikis and site generators. It is rendered, and read as HTML."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from ..file import File
from ..parts import Part
from .html import html_parts

MAX_NESTING = 150  # A level of a list counts twice.
_FRONT_MATTER = re.compile(
    r"""\A\s*(?:---[ \t]*\n(?:[ \t]*(?:\#.*)?\n)*+["']?[\w -]+["']?:(?s:.*?)\n(?:---|\.\.\.)"""
    r"|\+\+\+[ \t]*\n(?s:.*?)\n\+\+\+)[ \t]*(?:\n|\Z)"
)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]+)\]\](?!\()")
# Footnote marks, a callout's kind, comments, displayed formulas, template tags and block names.
_NOT_PROSE = re.compile(
    r"\[\^[^\[\]\s]+\]:?|\[![\w-]+\][+-]?|%%[^%]*%%|\$\$[^$]*\$\$|\{%[^{}]*%\}|\{\{[^{}]*\}\}"
    r"| \^[\w-]+$",
    re.MULTILINE,
)
# The parser drops whatever is nested too deeply, and depth means nothing here, so it is removed.
_DEEP_INDENT = re.compile(r"^[ \t>]{24,}|^\t{6,}", re.MULTILINE)


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    # Writers indent paragraphs, so indenting must not mean code. Fenced code is still left out.
    parser = MarkdownIt(options_update={"maxNesting": MAX_NESTING})
    return parser.enable(["table", "strikethrough"]).disable("code")


def read_markdown(file: File) -> Iterator[Part]:
    text = _WIKI_LINK.sub(_link_text, _FRONT_MATTER.sub("", file.text()))
    return markdown_parts(file, _NOT_PROSE.sub("", text))


def markdown_parts(file: File, text: str) -> Iterator[Part]:
    parser = _parser()
    tokens = parser.parse(_DEEP_INDENT.sub("", text))
    if any(token.level >= MAX_NESTING - 1 for token in tokens):
        file.skip(f"lists or quotations are nested past the limit of {MAX_NESTING // 2} levels")
    return html_parts([parser.renderer.render(tokens, parser.options, {})])


def _link_text(link: re.Match[str]) -> str:
    """What a reader sees of "[[folder/page#heading|alias]]". An embedded file shows no words."""
    if link[1]:
        return ""
    target, _, alias = link[2].partition("|")
    page, _, heading = target.rpartition("/")[2].partition("#")
    return alias or page or heading
