"""E-mail: one message, or a mailbox of many. Only what each writer wrote is kept."""

import io
import re
from collections.abc import Iterator
from typing import Any

from ...base.charsets import codec_for
from ..decoding import decode
from ..file import File
from ..parts import PARAGRAPH, Part, Start
from ..report import Unreadable
from .html import html_parts

_FIELD = re.compile(rb"^([A-Za-z][\w-]*):", re.MULTILINE)
_SEPARATOR = re.compile(rb"From \S+ .*\d\d:\d\d")  # The line before each message of a mailbox.
_TECHNICAL_FIELDS = {b"message-id", b"received", b"mime-version", b"return-path", b"content-type"}
# Where a signature, a list's footer, or the whole of an earlier message begins.
_REST = re.compile(
    r"^(?:-- |_{20,}|[ \t]*-{2,} ?(?:Original|Forwarded|Ursprüngliche|Message d.origine|Mensaje).*"
    r"|(?:From|Von|De) ?: .*\n(?:Sent|Date|Gesendet|Envoyé|Enviado)\b.*)$",
    re.MULTILINE,
)
_QUOTED = re.compile(r"^[ \t]*>.*", re.MULTILINE)
_WHO_WROTE = re.compile(
    r"^(?:(?:On|Le|El) .*\n)?.*(?:wrote|writes|a écrit|escribió) ?:[ \t]*$|^Am .{,99} schrieb .*:$",
    re.MULTILINE,
)


def is_mail(opening: bytes) -> bool:
    """Whether a file begins with the header of a message, and not just with "From:" in a memo."""
    opening = opening.removeprefix(b"\xef\xbb\xbf")
    if not (_FIELD.match(opening) or _SEPARATOR.match(opening)):
        return False
    header = re.split(rb"\n\r?\n", opening, maxsplit=1)[0]
    fields = {name.lower() for name in _FIELD.findall(header)}
    is_technical = _SEPARATOR.match(opening) or fields & _TECHNICAL_FIELDS
    return bool(is_technical) and len(fields) >= 3


def read_mail(file: File) -> Iterator[Part]:
    from email import message_from_bytes, policy

    for number, content in enumerate(_messages(file), 1):
        try:
            message: Any = message_from_bytes(content, policy=policy.default)
            subject, sender = (file.repair(_field(message, name)) for name in ("subject", "from"))
            date = getattr(message["date"], "datetime", None)
            text = _body(file, message)
        except Exception:  # The header parser raises nearly anything at a malformed field.
            file.skip(f"message {number} is damaged")
            continue
        yield Start(subject, {"subject": subject, "from": sender, "date": str(date or "")[:10]})
        own = _WHO_WROTE.sub("", _QUOTED.sub("", _REST.split(text, maxsplit=1)[0]))
        if own.strip() != text.strip():
            file.note_left_out("quoted messages and signatures were left out", "text")
        yield re.sub(r"\n\s*\n", PARAGRAPH, own).strip()


def _field(message: Any, name: str) -> str:
    return str(message[name] or "").encode(errors="replace").decode()


def _messages(file: File) -> Iterator[bytes]:
    """Splits a mailbox. The standard `mailbox` module is no help, as it needs a file on disk."""
    stream = file.stream
    if file.first_bytes().startswith((b"\xff\xfe", b"\xfe\xff")):  # An editor saved it as UTF-16.
        stream = io.BytesIO(file.text().encode())
    lines: list[bytes] = []
    for line in stream:
        line = line.removeprefix(b"\xef\xbb\xbf")
        if _SEPARATOR.match(line):
            yield from [b"".join(lines)] if lines else []
            lines = []
        elif lines or line.strip():
            # A mailbox escapes a line of text that begins with "From ".
            lines.append(line[1:] if line.startswith(b">From ") else line)
    yield from [b"".join(lines)] if lines else []


def _body(file: File, message: Any) -> str:
    if any(part.is_attachment() for part in message.walk()):
        file.note("attachments were left out")
    if (body := message.get_body(("plain", "html"))) is None:
        return ""
    content = body.get_payload(decode=True)
    try:
        declared = body.get_content_charset() or "ascii"
        text = content.decode(file.options.encoding or codec_for(declared))
        content, encoding = text.encode(errors="replace"), "utf-8"
    except (LookupError, ValueError):  # Mail programs often declare none, or a wrong one.
        encoding = None
    try:
        text = file.repair(
            "".join(decode(io.BytesIO(content), encoding, lambda _: None, file.skip))
        )
    except Unreadable:
        file.skip("a message holds binary data in place of text")
        return ""
    if body.get_content_subtype() == "html":
        return "".join(part for part in html_parts([text], quotes=False) if isinstance(part, str))
    return text.replace(" \n", "") if body.get_param("delsp", "").lower() == "yes" else text
