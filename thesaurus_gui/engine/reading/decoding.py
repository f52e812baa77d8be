"""Bytes to text, a block at a time."""

import codecs
import html
import re
from collections.abc import Callable, Iterator
from html.entities import html5
from typing import IO

from ..base.errors import Message, Remedy
from .report import Report, Unreadable

BLOCK_BYTES = 1 << 20
_HEAD_BYTES = 1024  # Where HTML and XML declare their encoding.
_EVIDENCE_BYTES = 1 << 16
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_BINARY = "not text: it holds binary data"


def decode(
    stream: IO[bytes], encoding: str | None, report: Report, warn: Callable[[str], None]
) -> Iterator[str]:
    """Blocks of text with "\\n" for every line end, and no byte order mark."""
    held = ""
    for block in _decode(stream, encoding, report, warn):
        if "\0" in block:
            if _is_many(block.count("\0"), len(block)):
                raise Unreadable(_BINARY)
            block = block.replace("\0", "")
        if "\x1b" in block:
            block = _TERMINAL_COLOUR.sub("", block)
        text = (held + block).replace("\ufeff", "")  # Joined files have marks inside, too.
        held = "\r" if text.endswith("\r") else ""
        if "\r" in text:
            text = text.removesuffix(held).replace("\r\n", "\n").replace("\r", "\n")
        yield text
    if held:
        yield "\n"


def _decode(
    stream: IO[bytes], encoding: str | None, report: Report, warn: Callable[[str], None]
) -> Iterator[str]:
    block = stream.read(BLOCK_BYTES)
    if not block:
        return
    if encoding is None:
        # ASCII says nothing about the encoding, so chardet is asked where it ends, however late.
        head = b""
        while block.isascii() and not _is_disguised(block):
            yield block.decode("ascii")
            head = head or block[:_HEAD_BYTES]
            if not (block := stream.read(BLOCK_BYTES)):
                report.encodings["ascii"] += 1
                return
        block += stream.read(_EVIDENCE_BYTES)
        encoding = _detect(head, block)
    name = codecs.lookup(encoding).name.removesuffix("-sig").replace("cp125", "windows-125")
    decoder = codecs.getincrementaldecoder(encoding)()
    report.encodings[name] += 1
    while True:
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeError:
            warn(
                Message(
                    f"some bytes are not {name} and could not be read",
                    Remedy("To try another", "encoding"),
                )
            )
            decoder.errors = "replace"
            text = decoder.decode(block, final=not block)
        yield without_surrogates(text) if name == "utf-7" or "escape" in name else text
        if not block:
            return
        block = stream.read(BLOCK_BYTES)


def _is_many(nuls: int, length: int) -> bool:
    """Text may hold a stray NUL; random bytes hold one in 256."""
    return nuls > 2 + length // 1000


def _is_disguised(block: bytes) -> bool:
    """UTF-16, ISO 2022 and binary data can keep to ASCII's bytes without being ASCII."""
    has_nuls = b"\0" in block and _is_many(block.count(0), len(block))
    return has_nuls or (b"\x1b" in block and b"\x1b$" in block)


def _detect(head: bytes, block: bytes) -> str:
    first = None if _is_disguised(block) else _NOT_ASCII.search(block)
    start = max(first.start() - _HEAD_BYTES, 0) if first else 0
    evidence = (head or block[: min(start, _HEAD_BYTES)]) + block[start:]
    if not (encoding := encoding_of(evidence, _EVIDENCE_BYTES)):
        raise Unreadable(_BINARY)
    return encoding


def encoding_of(data: bytes, max_bytes: int) -> str | None:
    """None for binary data."""
    import chardet

    data = data.removeprefix(b"BM")  # chardet would take "BMW" for the start of a bitmap.
    found = chardet.detect(data, max_bytes=max_bytes, prefer_superset=True, compat_names=False)
    return found["encoding"]


def without_surrogates(text: str) -> str:
    """Joins the surrogate pairs that escapes can spell, and replaces lone halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def resolve_entities(text: str) -> str:
    """Unlike `html.unescape`, leaves "R&D;" and "a&notb" as they are."""
    return _ENTITY.sub(_resolve, text) if "&" in text else text


def _resolve(match: re.Match[str]) -> str:
    if match[1].startswith("#"):
        return html.unescape(match[0]).replace("\r", "\n")
    return html5.get(f"{match[1]};", match[0])
