"""The book as one HTML file, which needs no other file and no network."""

from collections.abc import Iterator
from pathlib import Path

from ..base.whole_files import whole_text
from .book import Book
from .job import ExportJob
from .text import xml
from .typesetting import Run, book_file

# These keep their look without the style sheet, as when an entry is pasted elsewhere.
_ELEMENTS = {"italic": "i", "title": "cite", "keyword": "b", "compared": "b"}


def write(path: Path, job: ExportJob) -> None:
    with whole_text(path) as file:
        book = Book(job)
        letters = (f'<a href="#letter_{n}">{xml(each)}</a>' for n, each in enumerate(book.letters))
        headwords = (f"<p>{' '.join(map(_span, each))}</p>\n" for each in book.headwords())
        markup = {
            "headwords": "".join(headwords),
            "direction": "rtl" if book.is_right_to_left else "ltr",
            "letters": " ".join(letters),
            "style": book_file("page.css"),
            "script": book_file("page.js"),
        }
        file.writelines(book.filled("page.html", _chapters(book), **markup))


def _chapters(book: Book) -> Iterator[str]:
    for number, (letter, entries) in enumerate(book.chapters()):
        yield f'<section id="letter_{number}">\n<h2>{xml(letter)}</h2>\n<div class="entries">\n'
        for anchor, (head, *rest) in entries:
            yield f'<article id="{anchor}"><h3>{"".join(map(_span, head.runs))}</h3>\n'
            for style, runs in rest:
                yield f'<p class="{style}">{"".join(map(_span, runs))}</p>\n'
            yield "</article>\n"
        yield "</div>\n</section>\n"


def _span(run: Run) -> str:
    text = xml(run.text)
    if run.target:
        return f'<a href="#{run.target}">{text}</a>'
    element = _ELEMENTS.get(run.style, "span")
    return f'<{element} class="{run.style}">{text}</{element}>' if run.style else text
