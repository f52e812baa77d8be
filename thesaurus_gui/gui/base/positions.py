"""Between Qt's text, which counts an emoji as two characters, and Python's."""


def utf16_span(text: str, span: tuple[int, int]) -> tuple[int, int]:
    """Python's offsets as Qt's."""
    start, end = (len(text[:at].encode("utf-16-le", "replace")) // 2 for at in span)
    return start, end


def with_line_feeds(text: str) -> str:
    """Qt has one character for the line end that Enter types, and another for Shift+Enter's."""
    return text.replace("\u2029", "\n").replace("\u2028", "\n")
