"""Turns bytes into text, a block at a time, so that a file of any size fits in memory."""

import codecs
import html
import re
from collections.abc import Callable, Iterator
from html.entities import html5
from typing import IO

from ..base.errors import Message, Remedy
from .report import Unreadable

BLOCK_BYTES = 1 << 20
_HEAD_BYTES = 1024  # Where HTML and XML declare their encoding.
_EVIDENCE_BYTES = 1 << 16
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_BINARY = "not text: it holds binary data"


Listener = Callable[[str], None]


def decode(
    stream: IO[bytes], encoding: str | None, found: Listener, warn: Listener
) -> Iterator[str]:
    """Yields blocks of text with "\\n" for every line end, and no byte order mark.

    The encoding is detected if none is given, and `found` is told its name. `warn` is told if some
    bytes do not fit it. Raises `Unreadable` for binary data.
    """
    held = ""  # A "\r" at the end of a block, whose "\n" may begin the next.
    for block in _decode(stream, encoding, found, warn):
        if "\0" in block:
            if _is_many(block.count("\0"), len(block)):
                raise Unreadable(_BINARY)
            block = block.replace("\0", "")
        if "\x1b" in block:
            block = _TERMINAL_COLOUR.sub("", block)
        text = (held + block).replace("\ufeff", "")  # Concatenated files have several.
        held = "\r" if text.endswith("\r") else ""
        if "\r" in text:
            text = text.removesuffix(held).replace("\r\n", "\n").replace("\r", "\n")
        yield text
    if held:
        yield "\n"


def _decode(
    stream: IO[bytes], encoding: str | None, found: Listener, warn: Listener
) -> Iterator[str]:
    block = stream.read(BLOCK_BYTES)
    if not block:
        return
    if encoding is None:
        # chardet is called once, and only on the place where the file stops being ASCII. Given the
        # whole file, version 7.7 reads Polish as Western European after 18 kB of English, and
        # decoding a folder of short ASCII articles takes 50 times as long.
        head = b""
        while block.isascii() and not _is_disguised(block):
            yield block.decode("ascii")
            head = head or block[:_HEAD_BYTES]
            if not (block := stream.read(BLOCK_BYTES)):
                found("ascii")
                return
        block += stream.read(_EVIDENCE_BYTES)
        encoding = _detect(head, block)
    name = codecs.lookup(encoding).name.removesuffix("-sig").replace("cp125", "windows-125")
    decoder = codecs.getincrementaldecoder(encoding)()
    found(name)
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
    """Whether there are too many NULs for text. Text may have a stray one; binary data has many."""
    return nuls > 2 + length // 1000


def _is_disguised(block: bytes) -> bool:
    """Whether bytes below 128 are really UTF-16, ISO 2022 or binary data, and not ASCII."""
    has_nuls = b"\0" in block and _is_many(block.count(0), len(block))
    return has_nuls or (b"\x1b" in block and b"\x1b$" in block)


def _detect(head: bytes, block: bytes) -> str:
    """Detects from the file's opening, and the bytes around its first that is not ASCII."""
    first = None if _is_disguised(block) else _NOT_ASCII.search(block)
    start = max(first.start() - _HEAD_BYTES, 0) if first else 0
    evidence = (head or block[: min(start, _HEAD_BYTES)]) + block[start:]
    if not (encoding := encoding_of(evidence, _EVIDENCE_BYTES)):
        raise Unreadable(_BINARY)
    return encoding


def encoding_of(data: bytes, max_bytes: int) -> str | None:
    """The name of the data's encoding, or None if it is not text."""
    import chardet

    data = data.removeprefix(b"BM")  # chardet would take "BMW" for the start of a bitmap.
    found = chardet.detect(data, max_bytes=max_bytes, prefer_superset=True, compat_names=False)
    return found["encoding"]


def without_surrogates(text: str) -> str:
    """Makes text safe to encode, after escapes such as "\\ud83d" have put surrogates into it.

    A pair becomes the character that it stands for, and a lone half becomes U+FFFD.
    """
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def resolve_entities(text: str) -> str:
    """Turns "&amp;" into "&". Unlike `html.unescape`, it leaves "a&notb" as it is."""
    return _ENTITY.sub(_resolve, text) if "&" in text else text


def _resolve(match: re.Match[str]) -> str:
    if match[1].startswith("#"):
        return html.unescape(match[0]).replace("\r", "\n")
    return html5.get(f"{match[1]};", match[0])
