"""LaTeX: the running text, without the preamble, formulas, references and footnotes."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from ..file import File
from ..parts import PARAGRAPH, Chapter, Part

# The commands that are left out, by the arguments they take: "*" a star, "[" optional, "{" needed.
_DROPPED = {
    "*[[{": """cite citep citet citealp citealt citeauthor citeyear parencite textcite autocite
        footcite nocite Cite Citep Citet ref eqref pageref autoref cref Cref label index
        includegraphics input include bibliography bibliographystyle addbibresource footnote
        footnotetext marginpar thanks todo vspace hspace usepackage documentclass pagestyle
        thispagestyle author date affiliation email color lstinputlisting gls""",
    "{{": "setlength setcounter addtocounter addtolength",
    "{{{": "addcontentsline definecolor",
    "*{[[{": "newcommand renewcommand providecommand",
    "": "maketitle tableofcontents today",
}
# The commands of which only the last argument is text.
_LAST_ARGUMENT = {"{{": "textcolor foreignlanguage colorbox", "[{": "hyperref"}
_HEADINGS = "part chapter section subsection subsubsection paragraph subparagraph caption title"
_DROPPED_ENVIRONMENTS = """verbatim Verbatim lstlisting minted comment tikzpicture picture
    thebibliography algorithm algorithmic equation align alignat gather multline eqnarray flalign
    displaymath math"""
# These may hold unbalanced braces or dollar signs, so they are removed before parsing.
_VERBATIM = re.compile(
    r"\\begin\{(Verbatim|lstlisting|minted|comment)\}.*?(?:\\end\{\1\}|\Z)", re.S
)
_ADDRESS = re.compile(r"\\(?:url|href)\{[^{}]*\}")  # A "%" in one does not begin a comment.
_BODY = re.compile(r"^[^%\n]*?\\begin\{document\}", re.MULTILINE)
_CHAPTER = re.compile(r"^[ \t]*(?=\\chapter\b)", re.MULTILINE)


def read_latex(file: File) -> Iterator[Part]:
    source = _BODY.split(_ADDRESS.sub("", _VERBATIM.sub("", file.text())), maxsplit=1)[-1]
    grammar, converter = _rules()
    for number, chapter in enumerate(_CHAPTER.split(source.partition("\\end{document}")[0])):
        if number:
            yield Chapter()
        text = converter.latex_to_text(chapter, latex_context=grammar)
        for paragraph in re.split(r"\n\s*\n", text):
            # A citation or formula that was left out leaves a space before the punctuation.
            if words := re.sub(r" (?=[.,](?:\s|$))", "", " ".join(paragraph.split())):
                yield PARAGRAPH + words


@cache
def _rules() -> tuple[Any, Any]:
    """What the parser knows of each command's arguments, and the converter from nodes to text."""
    from pylatexenc import latex2text, latexwalker
    from pylatexenc.latex2text import EnvironmentTextSpec, MacroTextSpec, SpecialsTextSpec
    from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

    def last_argument(node: Any, l2tobj: Any) -> str:
        return str(l2tobj.nodelist_to_text(node.nodeargd.argnlist[-1:] if node.nodeargd else []))

    def heading(node: Any, l2tobj: Any) -> str:
        return PARAGRAPH + last_argument(node, l2tobj) + PARAGRAPH

    commands = [
        *((name, form, "") for form, names in _DROPPED.items() for name in names.split()),
        *(
            (n, form, last_argument)
            for form, names in _LAST_ARGUMENT.items()
            for n in names.split()
        ),
        *((name, "*[{", heading) for name in _HEADINGS.split()),
        ("item", "[", PARAGRAPH),
        ("par", "", PARAGRAPH),
        *((name, "{", last_argument) for name in ("textsf", "texttt", "mbox", "enquote")),
    ]
    grammar = latexwalker.get_default_latex_context_db()
    grammar.add_context_category(
        "prose",
        macros=[MacroSpec(name, form) for name, form, _ in commands],
        environments=[
            *(EnvironmentSpec(name, "[{") for name in ("minipage", "longtable", "subfigure")),
            *(EnvironmentSpec(name, "{{") for name in ("tabularx", "wrapfigure")),
        ],
        prepend=True,
    )
    texts = latex2text.get_default_latex_context_db()
    texts.add_context_category(
        "prose",
        macros=[MacroTextSpec(name, text or None, discard=not text) for name, _, text in commands],
        environments=[
            EnvironmentTextSpec(name + star, simplify_repl=lambda _: " ")
            for name in _DROPPED_ENVIRONMENTS.split()
            for star in ("", "*")
        ],
        specials=[SpecialsTextSpec("&", PARAGRAPH)],
        prepend=True,
    )
    return grammar, latex2text.LatexNodes2Text(latex_context=texts, math_mode="remove")
