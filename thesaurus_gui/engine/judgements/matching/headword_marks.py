"""Finds an entry's headword in a sentence, in any of its forms.

It goes by spelling, since an example may be typed or cut short, and then a tagger would err.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple
from unicodedata import category, east_asian_width

from ...language.inflection import inflect
from ...language.spelling import fold
from ...language.tags import POS_OF_TAG
from ...language.word_forms import CLASS_OF_POS, OPEN_CLASSES
from ...language.word_tables import INFLECTIONS, listed_forms
from ...model.model import Model
from ..entries.entry import UNTAGGED, EntryWord

Span = tuple[int, int]
WIDEST_GAP = 5  # So many words may stand inside a verb's phrase, as in "gave the whole thing up".
# In a headword such as "lose one's temper", these stand for other words.
_PLACEHOLDER = re.compile(
    r"(?<= )(?:one's|oneself|(?:some(?:one|body|thing)|sb|sth)(?:'s)?)(?= |$)"
)
_CLAUSE_END = re.compile(r"[,;:.!?–—…]")
_CONJUNCTIONS = ("und", "oder", "aber", "wie", "als")


class _Piece(NamedTuple):
    """A word of a sentence, with whether punctuation parts it from the one before."""

    form: str
    start: int
    end: int
    opens_clause: bool


class HeadwordFinder:
    def __init__(self, model: Model) -> None:
        self._lookup, self._language = model.lookup, model.manifest.settings.written_in
        self._known_forms = lru_cache(2**12)(self._forms_of)
        self._lemmas = lru_cache(2**16)(self._lemmas_of)
        self._spans = lru_cache(2**15)(self._find)

    def spans(self, word: EntryWord, sentence: str) -> tuple[Span, ...]:
        """The character offsets of each use. One that is split, as "gave it up" is, has two."""
        return self._spans(word.word, word.pos, sentence)

    def _find(self, word: str, pos: str, sentence: str) -> tuple[Span, ...]:
        pieces = [*_pieces(sentence)]
        wanted = [each.form for each in _pieces(_PLACEHOLDER.sub("", word))]
        # A term inflects at any word, whatever that word's own part of speech.
        kind = pos if len(wanted) == 1 else UNTAGGED
        fits = [[self._is_form(p.form, each, kind) for p in pieces] for each in wanted]
        crosses_clauses = bool(_CLAUSE_END.search(word))
        uses = [*_phrases(pieces, fits, 0, crosses_clauses)]
        if not uses and (pos in ("v", UNTAGGED) or _PLACEHOLDER.search(word)):
            uses += _phrases(pieces, fits, WIDEST_GAP, crosses_clauses)
        if self._language.has_separable_verbs and pos in ("v", UNTAGGED):
            uses += self._separated(word, pieces)
        spans = sorted({span for use in uses for span in _stretches(pieces, use)})
        if not spans and (not wanted or east_asian_width(word[0]) == "W"):
            spans = [found.span() for found in re.finditer(re.escape(word), sentence)]
        return tuple(spans)

    def _separated(self, verb: str, pieces: Sequence[_Piece]) -> Iterator[list[int]]:
        """The "stand" and "auf" of "aufstehen". Unlike a preposition, the prefix ends a clause."""
        for at, (piece, after) in enumerate(zip(pieces, [*pieces[1:], None], strict=False)):
            is_last = not after or after.opens_clause or after.form in _CONJUNCTIONS
            if is_last and verb.startswith(piece.form) and (stem := verb[len(piece.form) :]):
                verbs = [n for n in range(at) if self._is_form(pieces[n].form, stem, "v")]
                yield from ([each, at] for each in verbs[-1:])

    def _is_form(self, form: str, lemma: str, pos: str) -> bool:
        return form in self._known_forms(lemma, pos) or lemma in self._lemmas(form, pos)

    def _forms_of(self, lemma: str, pos: str) -> frozenset[str]:
        """Those that the corpus has, and in English all that the word can have."""
        lexicon = self._lookup.lexicon
        units = self._lookup.frequent_units(lemma if pos == UNTAGGED else f"{lemma}/{pos}")
        forms = {lexicon.forms[at] for unit in units for at in self._forms_by_unit.get(unit, ())}
        if self._language.has_separable_verbs:
            # The corpus lists "stand" under "aufstehen", but alone it is no form of that.
            stems = {lemma[at:] for at in range(1, len(lemma))}
            forms = {form for form in forms if not stems & self._lemmas(form, "v")}
        if self._language.is_english:
            for tag in (each for each in INFLECTIONS if pos in (UNTAGGED, POS_OF_TAG[each])):
                forms |= {*listed_forms(lemma, tag), inflect(lemma, tag)}
        return frozenset({lemma, *forms})

    @cached_property
    def _forms_by_unit(self) -> dict[int, list[int]]:
        numbers = defaultdict(list)
        for at, unit in enumerate(self._lookup.lexicon.form_units.tolist()):
            numbers[unit].append(at)
        return numbers

    def _lemmas_of(self, form: str, pos: str) -> frozenset[str]:
        language = self._language
        if language.is_english:
            return frozenset()
        if not (table := language.word_forms):
            return frozenset({language.plain_lemma(form)})
        classes = [CLASS_OF_POS[pos]] if pos in CLASS_OF_POS else OPEN_CLASSES
        return frozenset(table.reading(form, each).lemma for each in classes)


def _pieces(text: str) -> Iterator[_Piece]:
    # A combining mark or a soft hyphen is part of its word, though it is no letter.
    inside = "".join(c for c in {*text} if c > "~" and (category(c)[0] == "M" or c == "\u00ad"))
    end = 0
    for found in re.finditer(rf"(?:[^\W_]|[{inside}])+" if inside else r"[^\W_]+", text):
        word, between = found[0], text[end : found.start()]
        opens_clause = between != " " and bool(_CLAUSE_END.search(between))
        end = found.end()
        yield _Piece(
            word.lower() if word.isascii() else fold(word), found.start(), end, opens_clause
        )


def _phrases(
    pieces: Sequence[_Piece], fits: list[list[bool]], gap: int, crosses_clauses: bool
) -> Iterator[list[int]]:
    """The places of a phrase's words, with up to `gap` others between any two of them."""

    def next_place(last: int, is_wanted: list[bool]) -> int | None:
        for at in range(last + 1, min(last + gap + 2, len(pieces))):
            if pieces[at].opens_clause and not crosses_clauses:
                break
            if is_wanted[at]:
                return at
        return None

    taken = -1
    for first, is_start in enumerate(fits[0] if fits else ()):
        use = [first] if is_start and first > taken else []
        for is_wanted in fits[1:]:
            use = [*use, at] if use and (at := next_place(use[-1], is_wanted)) else []
        if use:
            taken = use[-1]
            yield use


def _stretches(pieces: Sequence[_Piece], use: list[int]) -> Iterator[Span]:
    """Words that stand side by side are marked as one."""
    for _, run in groupby(enumerate(use), lambda pair: pair[1] - pair[0]):
        places = [at for _, at in run]
        yield pieces[places[0]].start, pieces[places[-1]].end
