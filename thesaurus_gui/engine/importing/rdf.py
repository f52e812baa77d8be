"""The statements of a file in RDF/XML or Turtle. Nothing else is read, and nothing is fetched."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, Self

from lxml import etree
from rdflib import Graph
from rdflib.parser import InputSource
from rdflib.plugins.parsers.notation3 import RDFSink, SinkParser
from rdflib.plugins.parsers.rdfxml import create_parser
from rdflib.plugins.stores.memory import Memory
from rdflib.term import Node

from ..base.errors import Cancelled, ThesaurusError
from ..base.progress import Progress

LARGEST_RDF_FILE = 2**27  # bytes
Properties = list[tuple[str, Node]]  # In the order of the file.
_BASE = "file:///vocabulary"  # For relative IRIs.
_REPORT_EVERY = 2_000  # statements
_REASON = re.compile(r"Bad syntax \((.*?)\) at \^|:\d+:\d+: (.*)", re.DOTALL)

# rdflib logs each odd IRI or date, which Python would print.
logging.getLogger("rdflib").addHandler(logging.NullHandler())


class _Statements(Graph):
    """Keeps what a parser finds. A store would be slower, and would forget the order."""

    def __init__(self, report: Callable[[int], None]) -> None:
        super().__init__(Memory())
        self.about: dict[Node, dict[tuple[str, Node], None]] = {}
        self._report, self._count = report, 0

    def add(self, triple: Any) -> Self:
        subject, predicate, value = triple
        self.about.setdefault(subject, {})[str(predicate), value] = None
        self._count += 1
        if self._count % _REPORT_EVERY == 0:
            self._report(self._count)
        return self


def read_statements(path: Path, is_xml: bool, progress: Progress) -> dict[Node, Properties]:
    """What is said about each subject."""
    if path.stat().st_size > LARGEST_RDF_FILE:
        limit = LARGEST_RDF_FILE // 2**20
        raise ThesaurusError(f"{path.name} is larger than the limit of {limit} MB for SKOS.")
    data = path.read_bytes()
    lines = data.count(b"\n") + 1  # Most files have about one statement a line.
    graph = _Statements(lambda count: progress("Reading the file", min(count / lines, 1)))
    (_parse_xml if is_xml else _parse_turtle)(path.name, data, graph)
    return {subject: [*properties] for subject, properties in graph.about.items()}


def _parse_xml(name: str, data: bytes, graph: Graph) -> None:
    try:
        # lxml refuses an entity that names another file, or that grows without bound.
        for _, element in etree.iterparse(BytesIO(data), resolve_entities="internal"):
            element.clear()
    except etree.XMLSyntaxError as error:
        raise ThesaurusError(f"{name} is not well-formed XML: {error.msg}.") from None
    source = InputSource()
    source.setPublicId(_BASE)
    source.setByteStream(BytesIO(data))
    parser: Any = create_parser(source, graph)
    with _naming_the_line(f"{name} is not valid RDF/XML", parser.getLineNumber):
        parser.parse(source)


def _parse_turtle(name: str, data: bytes, graph: Graph) -> None:
    try:
        text = re.sub("\r\n?", "\n", data.decode("utf-8-sig")) + "\n"
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ThesaurusError(
            f"{name} is not in UTF-8, as Turtle must be. See line {line}."
        ) from None
    parser = SinkParser(RDFSink(graph), baseURI=_BASE, turtle=True)

    def line_reached() -> int:
        """The parser's own count takes a line twice when it looks ahead."""
        return text.count("\n", 0, min(parser.startOfLine, len(text.rstrip()))) + 1

    with _naming_the_line(f"{name} is not valid Turtle", line_reached):
        parser.loadBuf(text)


@contextmanager
def _naming_the_line(problem: str, line: Callable[[], int]) -> Iterator[None]:
    try:
        yield
    except (Cancelled, MemoryError):
        raise
    except Exception as error:  # For some mistakes, rdflib raises whatever its code runs into.
        if found := _REASON.search(str(error)):
            reason = found[1] or found[2]
        else:
            reason = str(error) if isinstance(error, ValueError) else "it is cut short or garbled"
        raise ThesaurusError(f"{problem}, at line {line()}: {reason[:200].rstrip('.!')}.") from None
