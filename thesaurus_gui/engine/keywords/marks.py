"""What its spelling, its tag and its sentence say about each token, as the bits of one byte."""

from collections.abc import Iterator

import numpy as np

from ..base.kernels import Integer, kernel
from ..base.numbering import are_among
from ..base.spans import CAPITAL, DIGIT, HYPHEN, SIGN, SMALL
from ..language.tags import NAME_TAGS, POS_OF_TAG
from ..model.model import Model
from ..store.corpus import SENTENCE_REACH
from ..store.lexicon import DOCUMENT, INSIDE_TERM, SENTENCE
from ..store.view import Piece
from ..words.vocabulary import type_fields

MARKS = (
    IN_PROSE := 1,  # Its sentence has more function words than numbers, and ends in punctuation.
    NAMED := 2,
    PLAIN := 4,  # A token whose capital proves nothing is neither this nor NAMED.
    AFTER_NAME := 8,  # Directly, or across one function word: "Bank of New York".
    AFTER_NUMBER := 16,  # In digits, and not a year.
    BEFORE_NUMBER := 32,
    BEFORE_NUMERAL := 64,  # In letters, and with its noun: "last two years".
)
# The kinds of type. A _QUIET word is not all in capitals. A _CAPITAL_ANYWAY is a German noun.
_WORD, _QUIET, _CAPITAL, _NUMBER, _YEAR, _NUMERAL, _COMMA, _NAME, _NOUN, _CAPITAL_ANYWAY = (
    1 << bit for bit in range(10)
)


def marked_pieces(model: Model) -> Iterator[tuple[Piece, np.ndarray, np.ndarray]]:
    """Each piece of the corpus, with the units and the marks of its tokens."""
    corpus, lexicon, kinds = model.corpus, model.lexicon, _kinds(model)
    for piece in corpus.pieces():
        span = max(piece.start - SENTENCE_REACH, 0), min(piece.end + SENTENCE_REACH, corpus.size)
        types, units = corpus.token_types.swept(*span), corpus.token_units.swept(*span)
        marks = _marks(kinds[types], units, lexicon.is_content, lexicon.is_name)
        own = slice(piece.start - span[0], piece.end - span[0])
        yield piece, units[own], marks[own]


def marks_at(model: Model, positions: np.ndarray) -> np.ndarray:
    found = np.zeros(positions.shape, np.uint8)
    for piece, _, marks in marked_pieces(model):
        inside = (positions >= piece.start) & (positions < piece.end)
        found[inside] = marks[positions[inside] - piece.start]
    return found


def _kinds(model: Model) -> np.ndarray:
    forms, tags, _ = type_fields(model.corpus.types)
    language = model.manifest.settings.written_in
    is_word = forms.first(1).are_alphabetic
    is_loud = forms.passing(str.isupper, forms.have_capitals & ~forms.have(SMALL))
    is_number = forms.have(DIGIT) & ~forms.have(SMALL | CAPITAL)
    is_noun = are_among(tags, [tag for tag, pos in POS_OF_TAG.items() if pos in "nx"])
    is_told_apart = forms.have_capitals | model.lexicon.is_tagged
    kinds = {
        _WORD: is_word,
        _QUIET: is_word & ~(is_loud & (forms.sizes > 1)),
        _CAPITAL: forms.have_capitals,
        _NUMBER: is_number,
        _YEAR: is_number & (forms.sizes == 4) & ~forms.have(SIGN | HYPHEN),
        _NUMERAL: is_word & are_among(tags, ["CD", "NUM"]),
        _COMMA: are_among(forms, [","]),
        _NAME: are_among(tags, NAME_TAGS),
        _NOUN: is_noun,
        _CAPITAL_ANYWAY: is_noun & is_told_apart & language.capitalises_nouns,
    }
    return np.bitwise_or.reduce([np.uint16(bit) * has for bit, has in kinds.items()])


@kernel
def _marks(
    kinds: np.ndarray, units: np.ndarray, is_content: np.ndarray, is_name: np.ndarray
) -> np.ndarray:
    """Changes `kinds`, as a word that is usually a name is one even where its tag is wrong."""
    for at, unit in enumerate(units):
        if 0 <= unit < len(is_name) and is_name[unit]:
            kinds[at] |= _NAME
    marks = np.zeros(len(units), np.uint8)
    start, balance, before, name_reach = 0, 0, 0, -1
    for at, unit in enumerate(units):
        if unit in (SENTENCE, DOCUMENT):
            for each in range(start, at if balance > 0 and not before & (_WORD | _NUMBER) else 0):
                marks[each] |= IN_PROSE
            start, balance, before, name_reach = at + 1, 0, 0, -1
            continue
        kind, after = kinds[at], kinds[at + 1] if at + 1 < len(units) else 0
        marks[at] = _naming(before, kind, after)
        marks[at] |= AFTER_NAME * (at <= name_reach)
        marks[at] |= AFTER_NUMBER * (before & (_NUMBER | _YEAR) == _NUMBER)
        marks[at] |= BEFORE_NUMBER * (after & _NUMBER > 0)
        if after & _NUMERAL and at + 2 < len(units) and kinds[at + 2] & _NOUN:
            marks[at] |= BEFORE_NUMERAL
        if marks[at] & NAMED:
            name_reach = at + 1
        if kind & (_NUMBER | _NUMERAL):
            balance -= 1
        elif kind & _QUIET and unit >= 0 and not is_content[unit]:
            balance += 1
            name_reach += at > start and marks[at - 1] & NAMED > 0 and name_reach == at
        if unit != INSIDE_TERM:
            # "3 million" is a number.
            before = kind | before & _NUMBER if kind & _NUMERAL else kind
    return marks


@kernel
def _naming(before: Integer, kind: Integer, after: Integer) -> int:
    if kind & _CAPITAL_ANYWAY:
        # German writes a compound as one word, so two nouns are mostly a title and a name.
        return NAMED if (kind | after) & _NAME or before & _CAPITAL_ANYWAY else PLAIN
    if not kind & _CAPITAL:
        return PLAIN
    # At the start of a sentence or a quotation, only the tagger can tell.
    return NAMED if before & (_QUIET | _COMMA) or (kind & _NAME and kind & _QUIET) else 0
