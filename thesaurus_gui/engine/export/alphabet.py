"""A language's alphabetical order and its letters, as ICU has them."""

from .articles import Term

OTHER = "#"  # The heading of words that begin with none of the language's letters.
_POS_ORDER = "nvarx"


class Collation:
    def __init__(self, language: str) -> None:
        import icu

        locale = icu.Locale(language)
        self._collator = collator = icu.Collator.createInstance(locale)
        # As in a dictionary, spaces and punctuation do not count, and 9 comes before 10.
        collator.setAttribute(
            icu.UCollAttribute.ALTERNATE_HANDLING, icu.UCollAttributeValue.SHIFTED
        )
        collator.setAttribute(icu.UCollAttribute.NUMERIC_COLLATION, icu.UCollAttributeValue.ON)
        self._letter_kind = icu.UAlphabeticIndexLabelType.NORMAL
        self._index = icu.AlphabeticIndex(locale).buildImmutableIndex()

    def key(self, word: Term) -> tuple[bytes, str, int]:
        return self._collator.getSortKey(word.display), word.word, _POS_ORDER.index(word.pos)

    def letter(self, word: Term) -> str:
        """The heading that a word stands under, such as "Ñ" in Spanish or "CH" in Czech."""
        letters = "".join(filter(str.isalnum, word.display))
        label, kind = self._index.getBucket(self._index.getBucketIndex(letters))
        return label if kind == self._letter_kind else OTHER
