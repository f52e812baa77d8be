"""LaTeX: the running text, without the preamble, formulas, references and footnotes."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from ..file import File
from ..parts import PARAGRAPH, Chapter, Part
from .latex_conditions import without_false_branches

# The commands that are left out, by the arguments they take: "*" a star, "[" optional, "{" needed.
_DROPPED = {
    "*[[{": """cite citep citet citealp citealt citeauthor citeyear parencite textcite autocite
        footcite nocite Cite Citep Citet ref eqref pageref autoref cref Cref label index
        includegraphics input include bibliography bibliographystyle addbibresource footnote
        footnotetext marginpar thanks todo usepackage documentclass pagestyle thispagestyle author
        date affiliation email color lstinputlisting gls nameref vref endnote includepdf
        pagenumbering phantom cline cellcolor rowcolor columncolor captionsetup graphicspath lstset
        enlargethispage addvspace linespread fontfamily fontseries fontshape fontencoding
        hyphenation markright newlength newcounter stepcounter refstepcounter theoremstyle
        setstretch fancyhead fancyfoot fancyhf lhead chead rhead lfoot cfoot rfoot newif""",
    "{{": "setlength setcounter addtocounter addtolength fontsize markboth addtocontents",
    "[{{": "rule",
    "{{{": "addcontentsline definecolor",
    "*{[[{": "newcommand renewcommand providecommand DeclareRobustCommand",
    "*{[{[": "newtheorem",
    "[": "footnotemark linebreak nolinebreak pagebreak nopagebreak printbibliography addlinespace",
    "": "maketitle tableofcontents today",
}
# The commands of which only the last argument is text.
_LAST_ARGUMENT = {
    "{": "textup textmd textnormal textsf texttt mbox enquote keywords",
    "[{": "hyperref",
    "[[{": "makebox framebox",
    "{{": "hyperlink hypertarget",
    "[{{": "textcolor colorbox foreignlanguage rotatebox",
    "{[{": "scalebox",
    "{[[{": "raisebox",
    "*{{{": "resizebox",
}
# The same, where that text is a paragraph of its own.
_BLOCKS = {
    "*[{": "part chapter section subsection subsubsection paragraph subparagraph caption title",
    "{[{": "captionof",
    "{{{": "multicolumn",
    "[{[{[{": "multirow",
    "[[[{{": "parbox",
}
_GAPS = {"*{": "hspace vspace", "": "newline quad qquad hfill enspace space"}
_BREAKS = "par newpage clearpage cleardoublepage smallskip medskip bigskip tabularnewline"
# The environments whose arguments are no text.
_ENVIRONMENTS = {
    "[{": "tabular longtable otherlanguage otherlanguage* multicols multicols* spacing",
    "[[[{": "minipage subfigure subtable",
    "{[{": "tabular* tabularx tabulary",
    "[{[{": "wrapfigure wraptable",
    "{{": "adjustwidth list",
    "[": "tcolorbox mdframed sidewaystable sidewaysfigure compactitem compactenum",
}
_DROPPED_ENVIRONMENTS = """verbatim Verbatim lstlisting minted comment tikzpicture picture
    thebibliography algorithm algorithmic equation align alignat gather multline eqnarray flalign
    displaymath math"""
# These may hold unbalanced braces or dollar signs, so they are removed before parsing.
_VERBATIM = re.compile(
    r"\\begin\{(Verbatim|lstlisting|minted|comment)\}.*?(?:\\end\{\1\}|\Z)", re.S
)
_ADDRESS = re.compile(r"\\(?:url|href)\{[^{}]*\}")  # A "%" in one does not begin a comment.
# TeX's own commands take their arguments without braces, which the parser cannot be told.
_LENGTH = r"=? ?-?[\d.]+ ?(?:pt|pc|in|cm|mm|em|ex|fill?|\\[a-z]+)\b"
_SETTING = re.compile(
    rf"\\(?:[a-z]*skip|kern|parindent|tabcolsep|itemsep) ?{_LENGTH}(?: (?:plus|minus) {_LENGTH})*"
    r"|\\cmidrule(?:\(\w*\))?\{[\d-]*\}"
)
_DEFINITION = re.compile(r"\\[egx]?def\s*\\[A-Za-z@]+[#\d]*(?=\{)")
_ITEM_MARK = re.compile(r"\W*(?:\w|\d+|[ivx]+|[IVX]+)?\W*")  # "b)", "(iv)" or a bullet.
_BODY = re.compile(r"^[^%\n]*?\\begin\{document\}", re.MULTILINE)
_CHAPTER = re.compile(r"^[ \t]*(?=\\chapter\b)", re.MULTILINE)


def read_latex(file: File) -> Iterator[Part]:
    source = without_false_branches(_ADDRESS.sub("", _VERBATIM.sub("", file.text())))
    source = _BODY.split(source, maxsplit=1)[-1]
    source = _DEFINITION.sub(r"\\phantom", _SETTING.sub(" ", source))
    grammar, converter = _rules()
    for number, chapter in enumerate(_CHAPTER.split(source.partition("\\end{document}")[0])):
        if number:
            yield Chapter()
        text = converter.latex_to_text(chapter, latex_context=grammar)
        for paragraph in re.split(r"\n\s*\n", text):
            # A citation or formula that was left out leaves a space before the punctuation.
            if words := re.sub(r" (?=[.,](?:\s|$))", "", " ".join(paragraph.split())):
                yield PARAGRAPH + words


def _forms(table: dict[str, str]) -> list[tuple[str, str]]:
    return [(name, form) for form, names in table.items() for name in names.split()]


@cache
def _rules() -> tuple[Any, Any]:
    """What the parser knows of each command's arguments, and the converter from nodes to text."""
    from pylatexenc import latex2text, latexwalker
    from pylatexenc.latex2text import EnvironmentTextSpec, MacroTextSpec, SpecialsTextSpec
    from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

    def last_argument(node: Any, l2tobj: Any) -> str:
        arguments = filter(None, node.nodeargd.argnlist[-1:] if node.nodeargd else [])
        return str(l2tobj.nodelist_to_text(arguments))

    def block(node: Any, l2tobj: Any) -> str:
        return PARAGRAPH + last_argument(node, l2tobj) + PARAGRAPH

    def item(node: Any, l2tobj: Any) -> str:
        label = last_argument(node, l2tobj)
        return PARAGRAPH if _ITEM_MARK.fullmatch(label) else PARAGRAPH + label + PARAGRAPH

    tables: list[tuple[dict[str, str], Any]] = [
        (_DROPPED, ""),
        (_LAST_ARGUMENT, last_argument),
        (_BLOCKS, block),
        (_GAPS, " "),
        ({"": _BREAKS}, PARAGRAPH),
        ({"[": "item"}, item),
    ]
    commands = [(name, form, text) for table, text in tables for name, form in _forms(table)]
    grammar = latexwalker.get_default_latex_context_db()
    grammar.add_context_category(
        "prose",
        macros=[MacroSpec(name, form) for name, form, _ in commands],
        environments=[EnvironmentSpec(name, form) for name, form in _forms(_ENVIRONMENTS)],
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
