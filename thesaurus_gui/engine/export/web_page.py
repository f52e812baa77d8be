"""The book as one HTML file, which needs no other file and no network."""

from collections.abc import Iterator
from pathlib import Path
from string import Template

from ..base.resources import resource
from ..base.whole_files import whole_text
from .book import Book
from .job import ExportJob
from .text import xml
from .typesetting import Run


def write(path: Path, job: ExportJob) -> None:
    with whole_text(path) as file:
        book = Book(job)
        start, end = _part("page.html").split("$entries")
        letters = (f'<a href="#letter_{n}">{xml(each)}</a>' for n, each in enumerate(book.letters))
        values = {name: xml(text) for name, text in book.words.items()} | {
            "title": xml(book.title),
            "subtitle": xml(book.subtitle),
            "headwords": "".join(
                f"<p>{' '.join(map(_span, each))}</p>\n" for each in book.headwords()
            ),
            "language": xml(book.language),
            "direction": "rtl" if book.is_right_to_left else "ltr",
            "letters": " ".join(letters),
            "style": _part("page.css"),
            "script": _part("page.js"),
        }
        file.write(Template(start).substitute(values))
        file.writelines(_chapters(book))
        file.write(Template(end).substitute(values))


def _part(name: str) -> str:
    return resource(f"book/{name}").read_text(encoding="utf-8")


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
    return f'<span class="{run.style}">{text}</span>' if run.style else text
