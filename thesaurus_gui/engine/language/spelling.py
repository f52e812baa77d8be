"""Normalises spellings, so that a word is the same however it was typed or saved."""

import unicodedata

_INVISIBLE = (
    "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)
_PLAIN = str.maketrans(
    {
        **dict.fromkeys(_INVISIBLE),
        **dict.fromkeys("‘’ʼ\u05f3", "'"),
        **dict.fromkeys("“”„\u05f4", '"'),
        **dict.fromkeys("\u2010\u2011\u05be", "-"),
        **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    }
)


def normalize(form: str) -> str:
    """With plain quotes and hyphens, composed accents, and no ligatures or invisible marks."""
    return form if form.isascii() else unicodedata.normalize("NFC", form.translate(_PLAIN))


def lower(text: str) -> str:
    # Python lowers "İ" to an "i" with a second, combining dot, which no other spelling has.
    return text.replace("İ", "i").lower()


def unaccented(text: str) -> str:
    """Spells "café" as "cafe"."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text)
    return "".join(each for each in letters if not unicodedata.combining(each))


def fold(text: str) -> str:
    """Spells what a person typed as headwords are spelt: normalised, and in lower case."""
    return " ".join(lower(normalize(text)).split())
