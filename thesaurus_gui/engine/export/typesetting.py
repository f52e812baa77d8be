"""Lays an article out as paragraphs with named styles. The web page and the document share it."""

import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ..base.resources import resource_text
from .articles import Article, Section, Term, labels_of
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


def _cited(source: str) -> str:
    return file[1].replace("_", " ") if (file := _FILE.fullmatch(source)) else source


class Typesetter:
    def __init__(self, language: str, anchor_of: Resolver = lambda _: "") -> None:
        self._words, self._anchor_of = wording(language), anchor_of

    def paragraphs(self, article: Article) -> Iterator[Paragraph]:
        head = [Run(article.head.display, "headword")]
        if pos := self._words.get(article.head.pos):
            head += _SPACE, Run(pos, "pos")
        yield Paragraph("head", head)
        senses = sum(bool(section.sense) for section in article.sections)
        for number, section in enumerate(article.sections, 1):
            if section.sense:
                yield from self._sense(section, number if senses > 1 else None)
            else:
                yield from self._unsorted(section, follows_senses=senses > 0)
        yield from self._note(article.note, "note")

    def _sense(self, section: Section, number: int | None) -> Iterator[Paragraph]:
        lead = [Run(str(number), "number")] if number else []
        # Neither the program's label nor a name such as "2" or "sense 2" tells a reader anything.
        if not section.is_found and not re.fullmatch(r"(?i)(sense )?\d+\.?", section.sense):
            lead.append(Run(section.sense, "guide"))
        if section.definition:
            lead.append(Run(section.definition, "definition"))
        runs = [run for each in lead for run in (each, _SPACE)]
        if synonyms := self._listed(section, "synonym"):
            runs += [Run("▸\N{NO-BREAK SPACE}", "mark")] if section.definition else []
        if runs := runs + synonyms if synonyms else runs[:-1]:
            if number:
                runs[1:2] = [Run("\t")]
            yield Paragraph("numbered" if number else "sense", runs)
        yield from self._rest(section)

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
            source = (
                [_SPACE, Run(f"({_cited(example.document)})", "source")] if example.document else []
            )
            yield Paragraph("example", [Run(example.text, "quotation"), *source])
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

    def _note(self, note: str, style: str) -> Iterator[Paragraph]:
        lead = [Run(self._words["note"], "relation"), _SPACE]
        for line in filter(str.strip, lines_of(note)):
            yield Paragraph(style, [*lead, Run(line)])
            lead = []
