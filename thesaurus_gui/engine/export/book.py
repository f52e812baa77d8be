"""The whole book: its entries under their letters, with the links between them."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..base.errors import ThesaurusError
from .articles import Article, Term
from .job import ExportJob
from .text import is_right_to_left
from .typesetting import Paragraph, Run, Typesetter, wording


class Printed(NamedTuple):
    anchor: str
    paragraphs: list[Paragraph]


class Book:
    def __init__(self, job: ExportJob) -> None:
        self.title, self.language = job.title, job.language
        self.words = wording(job.language)
        # A folder's name does not say what kind of book this is, but a chosen title does.
        self.subtitle = self.words["subtitle"] if job.title == job.model.name else ""
        self._job = job
        articles = [each for each in job.alphabetical() if each.sections or each.note]
        if not articles:
            raise ThesaurusError("No headword has a neighbour or an entry, so there is no book.")
        self.is_right_to_left = is_right_to_left(articles[len(articles) // 2].head.display)
        # Word allows only letters, digits and underscores in a bookmark's name.
        self._anchors = {each.head.key: f"entry_{n}" for n, each in enumerate(articles, 1)}
        self._typesetter = Typesetter(job.language, self._anchor_of)
        by_letter = groupby(articles, lambda article: job.alphabet.letter(article.head))
        self._chapters = [(letter, list(group)) for letter, group in by_letter]

    @property
    def letters(self) -> list[str]:
        return [letter for letter, _ in self._chapters]

    def headwords(self) -> Iterator[list[Run]]:
        """For each letter, a link to each of its headwords. Homographs share one link."""
        for _, articles in self._chapters:
            anchors = {each.head.display: self._anchors[each.head.key] for each in articles[::-1]}
            spellings = dict.fromkeys(each.head.display for each in articles)
            yield [Run(spelling, "", anchors[spelling]) for spelling in spellings]

    def chapters(self) -> Iterator[tuple[str, Iterator[Printed]]]:
        """Each letter with its entries. The sign for other characters can come more than once."""
        for letter, articles in self._chapters:
            self._job.progress("Writing the file", 1)
            yield letter, map(self._printed, articles)

    def _printed(self, article: Article) -> Printed:
        return Printed(self._anchors[article.head.key], [*self._typesetter.paragraphs(article)])

    def _anchor_of(self, word: Term) -> str:
        return self._anchors.get(self._job.headword_of(word), "")
