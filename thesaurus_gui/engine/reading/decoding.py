"""Turns bytes into text, a block at a time, so that a file of any size fits in memory."""

import codecs
import html
import re
from collections.abc import Callable, Iterator
from html.entities import html5
from io import IncrementalNewlineDecoder
from typing import IO

from ..base.errors import Message, Remedy
from .report import Unreadable

BLOCK_BYTES = 1 << 20
_HEAD_BYTES = 1024  # Where HTML and XML declare their encoding.
_SAMPLE_BYTES = 1 << 16
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_BINARY = "not text: it holds binary data"
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The old code pages in which languages of the Latin script are saved.
_CODE_PAGES: dict[str, tuple[str, ...]] = {
    language: pages
    for pages, languages in {
        ("cp1252", "mac-roman"): "af ca cy da de en es eu fi fr ga gl id is it nb nl nn no pt sv",
        ("cp1250", "iso8859-2"): "bs cs hr hu pl ro sk sl sq",
        ("cp1254",): "az tr",
        ("cp1257",): "et lt lv",
    }.items()
    for language in languages.split()
}
# In Mac Roman this is a capital within a word. chardet would read a short list's "café" as "cafÈ".
_UNLIKELY_IN_MAC_ROMAN = re.compile(rb"[a-z][\xe5-\xf4]")

Listener = Callable[[str], None]


def decode(
    stream: IO[bytes], encoding: str | None, found: Listener, warn: Listener, language: str = ""
) -> Iterator[str]:
    """Like `decode_as_written`, but with "\\n" for every line end, and no stray control codes."""
    newlines = IncrementalNewlineDecoder(None, translate=True)
    for block in decode_as_written(stream, encoding, found, warn, language):
        if "\0" in block:
            if _has_many_nuls(block.count("\0"), len(block)):
                raise Unreadable(_BINARY)
            block = block.replace("\0", "")
        if "\x1b" in block:
            block = _TERMINAL_COLOUR.sub("", block)
        if "\ufeff" in block:
            block = block.replace("\ufeff", "")  # Concatenated files have several.
        yield newlines.decode(block)
    yield newlines.decode("", final=True)


def decode_as_written(
    stream: IO[bytes], encoding: str | None, found: Listener, warn: Listener, language: str = ""
) -> Iterator[str]:
    """Yields blocks of text. All files that users give become text here.

    Unless an encoding is given, chardet chooses one, and `found` is told its name. A list or a
    sheet has too few accents to tell old code pages apart, so its `language` narrows the choice.
    `warn` is told if some bytes do not fit. Raises `Unreadable` for binary data.
    """
    if not (block := stream.read(BLOCK_BYTES)):
        return
    if encoding is None:
        # After a long run of ASCII, chardet takes Polish for Windows-1252. So it gets only the
        # file's head, which may declare an encoding, and the bytes from where the ASCII ends.
        head = b""
        while _is_ascii_text(block):
            yield block.decode("ascii")
            head = head or block[:_HEAD_BYTES]
            if not (block := stream.read(BLOCK_BYTES)):
                found("ascii")
                return
        block += stream.read(_SAMPLE_BYTES)
        encoding = _encoding_of(_sample(head, block), language)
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


def _has_many_nuls(nuls: int, length: int) -> bool:
    """Whether there are too many NULs for text. Text may have a stray one; binary data has many."""
    return nuls > 2 + length // 1000


def _is_ascii_text(block: bytes) -> bool:
    return block.isascii() and not _only_looks_ascii(block)


def _only_looks_ascii(block: bytes) -> bool:
    """Whether bytes below 128 are UTF-16, ISO 2022 or binary data here, and not ASCII."""
    has_nuls = b"\0" in block and _has_many_nuls(block.count(0), len(block))
    return has_nuls or (b"\x1b" in block and b"\x1b$" in block)


def _sample(head: bytes, block: bytes) -> bytes:
    if not (only_looks_ascii := _only_looks_ascii(block)):
        block = block.replace(b"\0", b"")  # One stray NUL would make a short file UTF-16.
    first = None if only_looks_ascii else _NOT_ASCII.search(block)
    start = max(first.start() - _HEAD_BYTES, 0) if first else 0
    return (head or block[: min(start, _HEAD_BYTES)]) + block[start:]


def _encoding_of(data: bytes, language: str) -> str:
    import chardet

    pages = _CODE_PAGES.get(language, ())
    if pages and _UNLIKELY_IN_MAC_ROMAN.search(data, 0, _SAMPLE_BYTES):
        pages = tuple(page for page in pages if page != "mac-roman")
    found = chardet.detect(
        data.removeprefix(b"BM"),  # chardet would take "BMW" for the start of a bitmap.
        max_bytes=_SAMPLE_BYTES,
        prefer_superset=True,
        compat_names=False,
        include_encodings=(*_UNICODE, *pages) if pages else None,
        no_match_encoding=pages[0] if pages else "cp1252",
    )
    if not (encoding := found["encoding"]):
        raise Unreadable(_BINARY)
    return encoding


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
