"""The word card: what a writer needs to know of a word before choosing it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QTextBrowser

from .... import PARTS_OF_SPEECH
from ...widgets.controls import named
from ...widgets.theme import theme
from ..models.cards import Cards
from ..models.word_list import OtherWord

if TYPE_CHECKING:
    from .... import WordCard

_MOST_WORDS = 6  # on one line
_STYLE = """
p {{ margin: 0 0 4px 0; }}
.muted {{ color: {0.muted}; }}
.label {{ color: {0.label}; font-style: italic; }}
.word {{ font-size: x-large; font-weight: bold; }}
.yours {{ margin: 5px 0 8px 0; }}
.new {{ color: {0.accent}; font-weight: bold; }}
"""


def _span(kind: str, text: str) -> str:
    return f'<span class="{kind}">{escape(text)}</span>'


def _remark(text: str) -> str:
    return f'<p class="muted">{escape(text)}</p>' * bool(text)


def _line(lead: str, words: Sequence[str]) -> str:
    """`lead` is markup."""
    listed = escape(", ".join(words[:_MOST_WORDS]))
    return f'<p><span class="muted">{lead}:</span> {listed}</p>' * bool(words)


def _meaning(word: OtherWord, card: WordCard | None) -> Iterator[str]:
    pos = card.pos if card else word.pos
    kind = PARTS_OF_SPEECH[pos] * (pos != "x") + ", an opposite" * word.is_opposite
    labels = ", ".join(dict.fromkeys([*word.labels, *(card.labels if card else ())]))
    parts = _span("word", card.word if card else word.text), _span("muted", kind)
    yield f"<p>{'&nbsp; '.join([*parts, _span('label', labels)])}</p>"
    if definition := (card and card.definition) or word.definition:
        yield f"<p>{escape(definition)}</p>"
    for example in card.examples[:1] if card else ():
        yield f'<p class="muted"><i>{escape(example)}</i></p>'
    before, new, after = word.in_sentence
    if new:
        yield f'<p class="yours">{escape(before)}{_span("new", new)}{escape(after)}</p>'


def _usage(card: WordCard, original: OtherWord | None) -> Iterator[str]:
    if original:
        own, other = (f"<i>{escape(each)}</i>" for each in (card.word, original.text))
        yield _line(f"{own} more than {other}", card.more_than)
        yield _line(f"{other} more than {own}", card.less_than)
    yield _line("prepositions", [f"{card.word} {each}" for each in card.prepositions[:3]])
    yield _line("verbs", card.verbs)
    yield _line("adjectives", card.adjectives)
    shown = {*card.verbs, *card.adjectives, *card.more_than[:_MOST_WORDS]}
    yield _line("often with", [each for each in card.collocates if each not in shown])


class CardView(QTextBrowser):
    def __init__(self, cards: Cards, uses: Callable[[str], int]) -> None:
        """`uses` says how often the writer's text has a word."""
        super().__init__()
        self._cards, self._uses, self.shows_why = cards, uses, False
        named(self, "Word card").setObjectName("card")
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(10)
        cards.changed.connect(self.draw)

    def draw(self) -> None:
        cards, parts = self._cards, []
        if word := cards.word:
            uses = self._uses(word.lemma)
            times = {1: "once", 2: "twice"}.get(uses, f"{uses:,} times")
            head, *meaning = _meaning(word, cards.card)
            parts = [head, _remark(word.why * self.shows_why), *meaning]
            parts += _usage(cards.card, cards.original) if cards.card else ()
            if not (any(parts[2:]) or cards.is_busy or cards.problem):
                parts.append(_remark("Nothing more is known of this word."))
            parts += _remark(f"Your text has it {times}." * bool(uses)), _remark(cards.problem)
        self.document().setDefaultStyleSheet(_STYLE.format(theme()))
        self.setHtml("".join(parts))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.draw()
