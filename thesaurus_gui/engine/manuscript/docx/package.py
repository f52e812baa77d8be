"""The zip archive of a DOCX file."""

import posixpath
import re
import shutil
from copy import copy
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

from ...reading.limits import FREE_BYTES, Allowance
from ...reading.report import Unreadable
from .elements import Element, child

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # How an encrypted DOCX begins, and an old DOC.
_ID = re.compile(rb""":id=["'](\d{1,10})["']""")


class Package:
    def __init__(self, data: bytes) -> None:
        if data.startswith(_COMPOUND_FILE):
            raise Unreadable("protected by a password, or an old DOC; save it as DOCX without one")
        self._zip = ZipFile(BytesIO(data))
        # The names of parts are the same in any case, and may be escaped.
        self._members = {unquote(each.filename).lower(): each for each in self._zip.infolist()}
        if not (found := self.related("", "officeDocument")):
            raise Unreadable("damaged, or not what its name says (it holds no document)")
        self.main = found[0]

    def check(self, name: str, size: int) -> None:
        """Finds now whatever would keep a copy from being written, before any work is done."""
        members = self._zip.infolist()
        Allowance(name, BytesIO(), size).reserve(sum(each.file_size for each in members))
        if len(members) > len(self._members):
            raise Unreadable("damaged: two of its parts have the same name")
        if any(each.flag_bits & 1 for each in members):
            raise Unreadable("protected by a password; save it without one")
        if damaged := self._zip.testzip():
            raise Unreadable(f"damaged: '{damaged}' in it cannot be unpacked")

    def related(self, part: str, *kinds: str) -> list[str]:
        """The parts of these kinds that a part refers to. The package itself is the part ""."""
        folder, name = posixpath.split(part)
        if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) not in self._members:
            return []
        targets = (
            posixpath.join("/", folder, unquote(each.get("Target", "")).lower())
            for each in self.parse(listing).iter("{*}Relationship")
            if each.get("Type", "").rpartition("/")[2] in kinds
        )
        names = (posixpath.normpath(target).lstrip("/") for target in targets)
        return [each for each in dict.fromkeys(names) if each in self._members]

    def parse(self, part: str) -> Element:
        from lxml import etree

        member = self._members[part]
        if member.file_size > FREE_BYTES:
            raise Unreadable(f"'{part}' in it is past the limit of {FREE_BYTES // 10**6} MB")
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        root = etree.fromstring(self._zip.read(member).lstrip(), parser)
        if root.getroottree().docinfo.doctype:
            raise Unreadable(f"damaged: '{part}' in it has a DTD, which the format forbids")
        return root

    def body(self) -> Element:
        if (body := child(self.parse(self.main), "body")) is None:
            raise Unreadable("damaged, or not what its name says (it holds no document)")
        return body

    def used_ids(self) -> set[int]:
        """Tracked changes share their numbers with bookmarks and comments, in all the parts."""
        kinds = ("footnotes", "endnotes", "comments", "header", "footer", "styles", "numbering")
        parts = (self.main, *self.related(self.main, *kinds))
        # Without its NULs, a part in UTF-16 reads as ASCII.
        texts = (self._zip.read(self._members[part]).replace(b"\0", b"") for part in parts)
        return {int(number) for text in texts for number in _ID.findall(text)}

    def with_body(self, body: Element) -> bytes:
        """A copy in which only the main part differs."""
        from lxml import etree

        tree, written = body.getroottree(), BytesIO()
        with ZipFile(written, "w") as archive:
            archive.comment = self._zip.comment
            for member in self._zip.infolist():
                with archive.open(copy(member), "w") as file:
                    if member is self._members[self.main]:
                        file.write(etree.tostring(tree, encoding="UTF-8", standalone=True))
                    else:
                        with self._zip.open(member) as stream:
                            shutil.copyfileobj(stream, file)
        return written.getvalue()
