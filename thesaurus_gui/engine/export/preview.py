"""One entry as it will print, for showing beside the editor."""

from ..judgements.entries.entry import Entry
from ..senses.sorted_lines import SortedLines
from .articles import article_of
from .text import xml
from .typesetting import Run, Typesetter

_INDENTED = "margin: 0 0 1px 16px"
_PARAGRAPHS = {
    "head": "margin: 0 0 2px 0",
    "numbered": "margin: 3px 0 1px 16px; text-indent: -16px",
    "general": "margin: 3px 0 1px 0",
    "note": "margin: 3px 0 1px 0",
    "choice": "margin: 6px 0 1px 0",
    "distinction": "margin: 0 0 1px 0",
}
_RUNS = {
    "headword": "font-weight: bold; font-size: large",
    "pos": "font-style: italic",
    "number": "font-weight: bold",
    "guide": "font-weight: bold; font-variant: small-caps",
    "quotation": "font-style: italic",
    "keyword": "font-style: italic; font-weight: bold",
    "italic": "font-style: italic",
    "compared": "font-weight: bold",
    "source": "font-size: small",
    "title": "font-size: small; font-style: italic",
    "frequency": "font-size: small",
    "relation": "font-size: small; text-transform: uppercase",
    "label": "font-style: italic",
}


def entry_html(entry: Entry, language: str = "en", counts: SortedLines | None = None) -> str:
    """The entry as the book will have it, with only its accepted words.

    `language` is the code of the language for headings such as "opposites". `counts`, from
    `Thesaurus.sort_lines`, give each sense its number of uses. The result is a fragment of HTML
    with inline styles and no colours, which Qt's text widgets can show.
    """
    paragraphs = Typesetter(language).paragraphs(article_of(entry, entry), counts)
    return "".join(
        f'<p style="{_PARAGRAPHS.get(style, _INDENTED)}">{"".join(map(_span, runs))}</p>'
        for style, runs in paragraphs
    )


def _span(run: Run) -> str:
    text = "&nbsp;&nbsp;" if run.text == "\t" else xml(run.text)
    return f'<span style="{_RUNS[run.style]}">{text}</span>' if run.style in _RUNS else text
