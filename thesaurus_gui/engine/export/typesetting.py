"""Lays an article out as paragraphs with named styles. The web page and the document share it."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..base.resources import resource_text
from ..judgements.entries.entry import ChosenExample, Citation
from ..judgements.entries.italics import styled
from ..senses.sorted_lines import SortedLines
from .articles import Article, Section, Term, labels_of
from .quotations import printed_pieces
from .text import lines_of

# The kinds of words that follow a sense's synonyms, in order. "" is for unjudged words.
_KINDS = ("related", "broader", "narrower", "antonym", "")


class Run(NamedTuple):
    text: str
    style: str = ""
    target: str = ""  # The anchor of the entry that it refers to.


class Paragraph(NamedTuple):
    style: str
    runs: list[Run]


Resolver = Callable[[Term], str]  # Gives the anchor of a word's entry, or "".
# A source as the corpus names it, such as "novels/Jane_Eyre.txt: CHAPTER IV".
_FILE = re.compile(r"(?:[^:]*/)?([^/:]+)\.(?:txt|md|docx|odt|rtf|pdf|epub|html?|xml|srt)(?::.*)?")
_SPACE, _COMMA = Run(" "), Run(", ")


def book_file(name: str) -> str:
    return resource_text(f"book/{name}")


@cache
def wording(language: str) -> dict[str, str]:
    """The book's fixed headings, such as "opposites". An unlisted language gets English."""
    tables = tomllib.loads(book_file("wording.toml"))
    return tables.get(language, tables["en"])


def _joined(groups: Iterable[list[Run]], between: Run = _SPACE) -> list[Run]:
    return [run for group in groups if group for run in (between, *group)][1:]


def _prose(markup: str, style: str = "") -> list[Run]:
    return [Run(text, "italic" if is_italic else style) for text, is_italic in styled(markup)]


def _source(example: ChosenExample) -> list[Run]:
    """The author, title and year. The document's name stands in for the first two."""
    cited = example.citation or Citation()
    parts = [[Run(cited.author, "source")], [Run(cited.title, "title")]]
    if not (cited.author or cited.title):
        file = _FILE.fullmatch(example.document)
        name = [(file[1].replace("_", " "), False)] if file else styled(example.document)
        parts = [[Run(text, "title" if is_italic else "source") for text, is_italic in name]]
    if cited.author or cited.title or not any(cited.year in run.text for run in parts[0]):
        parts.append([Run(cited.year, "source")])
    runs = _joined((part for part in parts if part and part[0].text), Run(", ", "source"))
    return [Run("(", "source"), *runs, Run(")", "source")] if runs else []


class Typesetter:
    def __init__(self, language: str, anchor_of: Resolver = lambda _: "") -> None:
        self._language, self._words, self._anchor_of = language, wording(language), anchor_of

    def paragraphs(
        self, article: Article, counts: SortedLines | None = None
    ) -> Iterator[Paragraph]:
        head = [Run(article.head.display, "headword")]
        if pos := self._words.get(article.head.pos):
            head += _SPACE, Run(pos, "pos")
        yield Paragraph("head", head)
        senses = [each for each in article.sections if each.sense]
        printed = [*filter(None, (self._sense(each, counts) for each in senses))]
        for number, (first, *rest) in enumerate(printed, 1):
            # The number begins the sense's first line, whatever that is.
            numbered = Paragraph("numbered", [Run(str(number), "number"), Run("\t"), *first.runs])
            yield from (numbered if len(printed) > 1 else first, *rest)
        for section in article.sections[len(senses) :]:
            yield from self._unsorted(section, follows_senses=bool(printed))
        yield from self._synonym_note(article)
        yield from self._note(article.note, "note")

    def _sense(self, section: Section, counts: SortedLines | None) -> list[Paragraph]:
        # Neither the program's label nor a name such as "2" or "sense 2" tells a reader anything.
        is_named = not section.is_found and not re.fullmatch(r"(?i)(sense )?\d+\.?", section.sense)
        name = [Run(section.sense, "guide")] * is_named
        labels = [Run(f"({', '.join(section.labels)})", "label")] if section.labels else []
        definition = _prose(section.definition, "definition")
        if (synonyms := self._listed(section, "synonym")) and definition:
            synonyms.insert(0, Run("▸\N{NO-BREAK SPACE}", "mark"))
        rest = [*self._rest(section)]
        style, first = "sense", _joined([name, labels, definition, synonyms])
        if rest and not (name or definition or synonyms):
            style, first = rest[0].style, _joined([labels, rest.pop(0).runs])
        count = self._count(section.sense, counts)
        return [Paragraph(style, _joined([first, count])), *rest] if first else []

    def _count(self, sense: str, counts: SortedLines | None) -> list[Run]:
        """It is exact only if the user has tagged every use of the word."""
        senses = counts.senses if counts and not counts.is_found else ()
        if not (counts and (found := [e for e in senses if e.sense == sense and e.count])):
            return []
        words, uses, share = self._words, found[0].estimate, found[0].share
        amount = f"{uses:,}".replace(",", words["thousands"])
        percent = words["percent"].format(round(100 * share) or "<1")
        text = f"{amount} {words['use' if uses == 1 else 'uses']}, {percent}"
        if sum(each.tagged for each in senses) < counts.word.count:
            text = f"{words['about']} {text}"
        return [Run(f"[{text}]".replace(" ", "\N{NO-BREAK SPACE}"), "frequency")]

    def _unsorted(self, section: Section, follows_senses: bool) -> Iterator[Paragraph]:
        if follows_senses:
            # Without a heading, it would seem to belong to the last sense.
            lead = [Run(self._words["unsorted"], "relation"), _SPACE]
            synonyms = self._listed(section, "synonym")
            if synonyms or section.examples or any(verdict for _, verdict, _ in section.links):
                yield Paragraph("general", lead + synonyms)
        elif synonyms := self._listed(section, "synonym"):
            yield Paragraph("sense", synonyms)
        yield from self._rest(section)

    def _rest(self, section: Section) -> Iterator[Paragraph]:
        for example in section.examples:
            texts = enumerate(printed_pieces(example.text, example.marks, self._language))
            runs = [Run(text, "keyword" if at % 2 else "quotation") for at, text in texts if text]
            yield Paragraph("example", _joined([runs, _source(example)]))
        for kind in _KINDS:
            if words := self._listed(section, kind):
                heading = Run(self._words[kind or "unjudged"], "relation")
                yield Paragraph("relatives", [heading, _SPACE, *words])
        yield from self._note(section.note, "remark")

    def _listed(self, section: Section, kind: str) -> list[Run]:
        words = [word for word, verdict, _ in section.links if verdict == kind]
        between = Run("; ") if any("," in word.display for word in words) else _COMMA
        runs: list[Run] = []
        for word in words:
            runs += between, Run(word.display, "", self._anchor_of(word))
            if labels := labels_of(word):
                runs.append(Run(f"\N{NO-BREAK SPACE}({', '.join(labels)})", "label"))
        return runs[1:]

    def _synonym_note(self, article: Article) -> Iterator[Paragraph]:
        """A heading that names the words, and then what tells them apart."""
        if lines := [*filter(str.strip, lines_of(article.synonym_note))]:
            words = ([Run(each.display, "compared")] for each in article.near_synonyms)
            heading = [Run(self._words["synonyms"], "relation")]
            yield Paragraph("choice", _joined([heading, _joined(words, _COMMA)]))
            yield from (Paragraph("distinction", _prose(line)) for line in lines)

    def _note(self, note: str, style: str) -> Iterator[Paragraph]:
        lead = [Run(self._words["note"], "relation"), _SPACE]
        for line in filter(str.strip, lines_of(note)):
            yield Paragraph(style, [*lead, *_prose(line)])
            lead = []
