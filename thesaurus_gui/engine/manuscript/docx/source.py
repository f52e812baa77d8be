"""A DOCX file as the source of a manuscript."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from ...base.errors import ThesaurusError
from ...reading.archives import skipping
from ...reading.report import Report, with_reasons
from ..source import Anchor, NewLine, SourceEdit
from ..style import Stretch
from .body import Body
from .editing import Editor, place_of
from .elements import Element, name_of
from .looks import Looks
from .package import Package
from .surgery import Surgeon

DOCX_SUFFIXES = (".docx", ".docm", ".dotx", ".dotm")
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_UNSHOWN = {
    "footnoteReference": "footnotes",
    "endnoteReference": "endnotes",
    "commentReference": "comments",
    "txbxContent": "text boxes",
    **dict.fromkeys(("blip", "imagedata"), "pictures"),
    "chart": "charts",
    "oMath": "formulas",
    "sym": "symbols",
    **dict.fromkeys(("altChunk", "subDoc"), "embedded documents"),
    **dict.fromkeys(("delText", "moveFrom"), "earlier tracked deletions"),
}


class DocxSource:
    """It keeps no tree. Each copy is made from a new one, so saving may happen in any thread."""

    has_formats = True

    def __init__(self, data: bytes, name: str) -> None:
        self.data, report = data, Report()
        with skipping(name, report):
            package = Package(data)
            package.check(name, len(data))
            body = _read(package, root := package.body())
            self.text, self._layout = body.text, body.layout
            self.unshown = list(_unshown(package, root, body))
        if report.skipped:
            raise ThesaurusError(with_reasons(f"{name} cannot be opened.", report.skipped).problem)

    def check_characters(self, text: str) -> None:
        if found := _NOT_IN_XML.search(text):
            raise ThesaurusError(f"A DOCX file cannot hold the character U+{ord(found[0]):04X}.")

    def refusal(self, start: int, end: int) -> str:
        return self._layout.refusal(start, end)

    def styles(self, start: int, end: int) -> Iterable[Stretch]:
        return self._layout.stretches(start, end)

    def new_styles(self, start: int, end: int, line: NewLine) -> Iterable[Stretch]:
        return self._layout.new_stretches(start, end, line)

    def anchors(self, start: int, end: int) -> Sequence[Anchor]:
        return self._layout.anchors_in(start, end)

    def place_of(self, anchor: Anchor, edit: SourceEdit) -> int:
        return place_of(anchor, edit, self._layout, self.text)

    def edited(self, edits: Sequence[SourceEdit], tracked_at: datetime | None) -> bytes:
        package = Package(self.data)
        root = package.body()
        Editor(_read(package, root), Surgeon(root, package.used_ids(), tracked_at)).apply(edits)
        return package.with_body(root)


def _read(package: Package, root: Element) -> Body:
    return Body(root, Looks(map(package.parse, package.related(package.main, "styles"))))


def _unshown(package: Package, root: Element, body: Body) -> Iterator[str]:
    found = set(map(name_of, root.iter([f"{{*}}{name}" for name in _UNSHOWN])))
    yield from dict.fromkeys(title for name, title in _UNSHOWN.items() if name in found)
    for kind in ("header", "footer"):
        parts = map(package.parse, package.related(package.main, kind))
        if any(text.text for part in parts for text in part.iter("{*}t")):
            yield f"{kind}s"
    if body.has_hidden_text:
        yield "hidden text"
