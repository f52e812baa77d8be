"""Makes any text fit to stand in a line of a file, or in XML."""

import html
import re
import unicodedata

# XML forbids these even as references, and C programs stop at a NUL.
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BREAKS = re.compile("[\t\n\v\f\r\x85\u2028\u2029]+")

XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def plain(text: str) -> str:
    """The text with spaces for line breaks and tabs, and U+FFFD for other control characters."""
    if text.isprintable():
        return text
    return _UNWRITABLE.sub("\ufffd", _BREAKS.sub(" ", text))


def lines_of(text: str) -> list[str]:
    """Each line of a note, made `plain`."""
    return [*map(plain, re.split("\r\n|[\n\r\u2028\u2029]", text))]


def xml(text: str) -> str:
    """The text on one line, escaped for an XML element or attribute."""
    return html.escape(plain(text))


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
