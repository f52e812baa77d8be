"""PDF, which has pages and lines but no paragraphs."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise

from ..decoding import without_surrogates
from ..file import File
from ..parts import PARAGRAPH, Part
from ..report import Unreadable
from .hyphens import join_broken_words

_PDFIUM = threading.Lock()  # PDFium must not be called from two threads at once.
_SOFT_BREAK = re.compile("[\x02\ufffe]")  # How PDFium gives a hyphen that ends a line.
_SHORT_LINE = 0.7  # A line is short if it has less than this share of a full line's length.


def read_pdf(file: File) -> Iterator[Part]:
    pages = [_lines(text) for text in _page_texts(file)]
    if not any(pages):
        raise Unreadable("a scan with no text in it; run it through text recognition (OCR) first")
    if (blank := pages.count([])) > len(pages) / 2:
        file.skip(f"{blank} of {len(pages)} pages have no text; a scan needs OCR first")
    elif blank:
        file.note("some pages have no text; if they are scans, they need OCR first")
    yield PARAGRAPH + join_broken_words(_paragraphs(_without_running_heads(pages)))


def _page_texts(file: File) -> list[str]:
    import pypdfium2

    content = file.stream.read()
    with _PDFIUM:
        try:
            document = pypdfium2.PdfDocument(content)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
                raise Unreadable("protected by a password; save a copy without one") from None
            raise
        with closing(document):
            texts = []
            for page in document:
                with closing(page):
                    texts.append(page.get_textpage().get_text_range())
            return texts


def _lines(page: str) -> list[str]:
    text = _SOFT_BREAK.sub("-\n", without_surrogates(page)).replace("\r", "\n").replace("\0", "")
    return [line for raw in text.split("\n") if (line := raw.strip())]


def _without_running_heads(pages: list[list[str]]) -> list[str]:
    """Drops page numbers, and running heads: first or last lines that many pages share."""

    def pattern(line: str) -> str:
        return re.sub(r"\d+", "", line).strip(" -–—/")

    edges = Counter(key for lines in pages for key in set(map(pattern, lines[:1] + lines[-1:])))

    def is_running_head(line: str) -> bool:
        is_repeated = edges[pattern(line)] >= max(3, len(pages) / 4)
        return not pattern(line) or (is_repeated and not line.endswith((".", "!", "?")))

    return [
        line
        for lines in pages
        for number, line in enumerate(lines)
        if 0 < number < len(lines) - 1 or not is_running_head(line)
    ]


def _paragraphs(lines: list[str]) -> str:
    """Joins the lines. A paragraph ends after a short line, unless a small letter follows."""
    full = sorted(map(len, lines))[len(lines) * 3 // 4] if lines else 0
    texts = lines[:1]
    for line, following in pairwise(lines):
        is_short = len(line) < _SHORT_LINE * full and not line.endswith(("-", ","))
        texts += (PARAGRAPH if is_short and not following[0].islower() else "\n", following)
    return "".join(texts)
