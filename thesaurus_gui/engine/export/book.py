"""The whole book: its entries under their letters, with the links between them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from string import Template

from ..base.errors import ThesaurusError
from .articles import Article, Term
from .job import ExportJob
from .text import is_right_to_left, xml
from .typesetting import Paragraph, Run, Typesetter, book_file, wording

Printed = tuple[str, list[Paragraph]]  # An entry's anchor, and its paragraphs.


class Book:
    def __init__(self, job: ExportJob) -> None:
        words = wording(job.language)
        # A folder's name does not say what kind of book this is, but a chosen title does.
        subtitle = words["subtitle"] if job.title == job.model.name else ""
        texts = words | {"title": job.title, "subtitle": subtitle, "language": job.language}
        self._values = {name: xml(text) for name, text in texts.items()}
        self._job, self._counts = job, job.counts()
        articles = [each for each in job.alphabetical() if not each.is_empty]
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

    def filled(self, template: str, entries: Iterable[str] = (), **markup: str) -> Iterator[str]:
        """A template of resources/book, with the book's title, headings and entries put in."""
        start, _, end = book_file(template).partition("$entries")
        yield Template(start).substitute(self._values, **markup)
        yield from entries
        yield Template(end).substitute(self._values, **markup)

    def _printed(self, article: Article) -> Printed:
        key = article.head.key
        return self._anchors[key], [*self._typesetter.paragraphs(article, self._counts.get(key))]

    def _anchor_of(self, word: Term) -> str:
        return self._anchors.get(self._job.headword_of(word), "")
