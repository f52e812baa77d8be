"""The writer's list: other words for the one that was searched for, or clicked in the text."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from .... import (
    PARTS_OF_SPEECH,
    Choice,
    ChoiceGroup,
    Meaning,
    OtherLanguage,
    Replacement,
    Suggestions,
    Thesaurus,
    UnknownWord,
)
from ...base.tables import Cell, Node, muted
from ...base.tasks import Channel, Pace
from ...base.wording import OPPOSITE, source_name
from ...shell.state.session import Session
from .manuscript import ManuscriptDocument
from .passages import Passage, apply_edits, cursor_over, passage_at, text_around
from .references import References
from .search import no_other_words
from .sentence_models import SentenceModels
from .spelling import Spelling

_REPLACEMENTS = 40
_PREVIEW_REACH = 45  # characters on each side of the new word
_LONGEST_PHRASE = 60  # characters
_NO_WORD = "Click a word in your text, or search for one."
_LOOKING = "Looking for other words… The very first start takes a little longer."
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")

OtherWord = Choice | Replacement


@dataclass(frozen=True)
class SenseGroup:
    """The words for one sense."""

    title: str
    offers: Sequence[OtherWord]


def _title(sense: ChoiceGroup | Meaning) -> str:
    about = sense.definition or sense.label
    return about if sense.pos in ("", "x") else f"{PARTS_OF_SPEECH[sense.pos]}: {about}"


def _by_meaning(found: Suggestions) -> list[SenseGroup]:
    """The senses are in the order of their best words, so the best word of all comes first."""
    groups: dict[Meaning | None, list[Replacement]] = {}
    for each in found.replacements:
        groups.setdefault(each.meaning, []).append(each)
    return [
        SenseGroup(_title(meaning) if meaning else "used in a similar way", offers)
        for meaning, offers in groups.items()
    ]


def is_opposite(offer: OtherWord) -> bool:
    return isinstance(offer, Choice) and offer.is_opposite


def text_of(offer: OtherWord) -> str:
    return offer.text if isinstance(offer, Replacement) else offer.word.display


def _reasons(offer: OtherWord) -> str:
    return "the opposite" if is_opposite(offer) else ", ".join(offer.reasons)


def about_offer(offer: OtherWord) -> str:
    *others, last = map(source_name, offer.sources)
    return f"From {', '.join(others)}{' and ' * bool(others)}{last}: {_reasons(offer)}"


def _excerpt(text: str, start: int, end: int) -> tuple[str, str, str]:
    """The span, between a few words of the text on each side."""
    before, after = text[:start], text[end:]
    if len(before) > _PREVIEW_REACH:
        before = re.sub(r"^\S*\s", "… ", before[-_PREVIEW_REACH:])
    if len(after) > _PREVIEW_REACH:
        after = re.sub(r"\s\S*$", "\u00a0…", after[:_PREVIEW_REACH])
    return before, text[start:end], after


def _choices(
    thesaurus: Thesaurus, typed: str, reference: str | None, spelling: Callable[[], str]
) -> list[ChoiceGroup]:
    try:
        return thesaurus.choices(typed, reference=reference, spelling=spelling())
    except UnknownWord:
        return []  # The engine's account of it would speak of counts.


def _suggest(
    thesaurus: Thesaurus,
    passage: Passage,
    around: str,
    selected: int,
    reference: str | None,
    spelling: Callable[[], str],
    model: bool,
) -> Suggestions | OtherLanguage | str:
    """For the word at the caret, or the `selected` characters from it on. Or else a message."""
    text, start, end = passage.text, passage.caret, passage.caret + selected
    touched = [m[0] for m in _WORD.finditer(text) if m.start() <= end and start <= m.end()]
    if not touched or selected > _LONGEST_PHRASE:
        return _NO_WORD
    at = (start, end) if selected else start - (not text[start : start + 1].isalnum())
    try:
        thesaurus.check_language(text, around)
        return thesaurus.suggest(
            text, at, _REPLACEMENTS, reference=reference, model=model, spelling=spelling()
        )
    except OtherLanguage as other:
        return other.with_traceback(None)  # That would keep the thesaurus in memory.
    except UnknownWord as unknown:
        near = ", ".join(unknown.suggestions)
        return no_other_words(touched[0]) + f" Did you mean: {near}?" * bool(near)


class OtherWords(QObject):
    asked = Signal()
    changed = Signal()
    accepted = Signal(int)  # With a position in the word that was put in.
    language_met = Signal(str, str)  # The code of the text's own language, and the reason.

    def __init__(
        self,
        session: Session,
        manuscript: ManuscriptDocument,
        references: References,
        models: SentenceModels,
    ) -> None:
        super().__init__()
        self._session, self._document = session, manuscript.document
        self._references, self._models = references, models
        self._spelling = Spelling(session, manuscript)
        self.word, self.message = "", _NO_WORD
        self.groups: list[SenseGroup] = []
        self.has_good_match = True
        self.passage: Passage | None = None  # Set while the list is for a word in the text.
        self.span: tuple[int, int] | None = None  # That word's positions in the document.
        self._caret: int | None = None
        self._selected = 0  # How many characters are selected from the caret on.
        self._is_shown = False
        self._asking = Channel(session.runner, self._say, Pace.URGENT)
        session.word_changed.connect(self._follow_search)
        session.thesaurus_changed.connect(self._prepare)
        references.changed.connect(self._ask)
        references.prepared.connect(self.load_models)
        manuscript.replaced.connect(self._leave_text)
        self._document.contentsChange.connect(self._withdraw)

    @property
    def is_busy(self) -> bool:
        return self._asking.is_busy

    @property
    def follows_caret(self) -> bool:
        return self._caret is not None

    @property
    def has_only_weak_choices(self) -> bool:
        """A search has no sentence that they could spoil, so these are listed at once."""
        return not self.passage and not any(o.strong for g in self.groups for o in g.offers)

    def set_shown(self, is_shown: bool) -> None:
        """While the list is hidden, it makes no queries."""
        self._is_shown = is_shown
        self._ask()
        self._prepare()

    def _prepare(self) -> None:
        if self._is_shown and self._session.opened:
            self._references.prepare()

    def load_models(self) -> None:
        if self._is_shown:
            self._models.load()

    def follow_caret(self, position: int, selected: int = 0) -> None:
        self._caret, self._selected = position, selected
        self._ask()

    def accept(self, replacement: Replacement) -> None:
        if self.passage and self.span and not self.is_busy:
            word = cursor_over(self._document, self.span[0], self.span[0])
            word.setKeepPositionOnInsert(True)  # It moves only with an edit before it, as of "a".
            apply_edits(self._document, self.passage, replacement.edits)
            self.accepted.emit(word.position() + 1)

    def preview(self, offer: OtherWord) -> tuple[str, str, str]:
        """The word in the writer's sentence or in an example: what is before, it, and the rest."""
        if isinstance(offer, Replacement):
            growth = sum(len(text) - (end - start) for start, end, text in offer.edits)
            return _excerpt(offer.sentence, offer.edits[0][0], offer.edits[-1][1] + growth)
        return (
            _excerpt(offer.example.text, *offer.example.keyword) if offer.example else ("", "", "")
        )

    def _follow_search(self) -> None:
        self._caret = None
        self._ask()

    def _leave_text(self) -> None:
        if self.follows_caret:
            self._follow_search()

    def _withdraw(self) -> None:
        """After an edit the replacements no longer fit the text, so none may be accepted."""
        if self._caret is not None:
            self._asking.drop()
            self.span = None

    def _ask(self) -> None:
        query, reference = self._session.query, self._session.reference
        if not self._is_shown or not query:
            self._asking.drop()
            if self.message == _LOOKING:
                self._say(_NO_WORD)
            return
        if self.message == _NO_WORD and self._caret is None:
            self._say(_LOOKING)
        thesaurus, spelling = self._session.thesaurus, self._spelling.teller()
        if self._caret is None:
            typed = query.typed or query.word.display
            choose = partial(_choices, thesaurus, typed, reference, spelling)
            self._asking.ask(choose, partial(self._show_choices, query.word.display))
        else:
            passage = passage_at(self._document, self._caret)
            around = text_around(self._document, self._caret)
            suggest = partial(
                _suggest, thesaurus, passage, around, self._selected, reference, spelling
            )
            find = partial(self._models.with_or_without, suggest)
            self._asking.ask(find, partial(self._show_suggestions, passage))
            self.asked.emit()

    def _show_choices(self, word: str, groups: list[ChoiceGroup]) -> None:
        self.passage = self.span = None
        self._show(word, [SenseGroup(_title(group), group.choices) for group in groups])

    def _show_suggestions(self, passage: Passage, found: Suggestions | OtherLanguage | str) -> None:
        if isinstance(found, OtherLanguage):
            self.language_met.emit(found.language, str(found))
        if not isinstance(found, Suggestions):
            self._say(str(found))
            return
        self.passage, self.span = passage, passage.span(found.start, found.end)
        word = " ".join(passage.text[found.start : found.end].split())
        self._show(word, _by_meaning(found), found.has_good_match)

    def _show(self, word: str, groups: list[SenseGroup], has_good_match: bool = True) -> None:
        self.word, self.groups, self.has_good_match = word, groups, has_good_match
        self.message = "" if groups else f"There is no other word for “{word}” here."
        self.changed.emit()

    def _say(self, message: str) -> None:
        self.word, self.message, self.groups = "", message, []
        self.passage = self.span = None
        self.changed.emit()


def word_node(offer: OtherWord, uses: Mapping[str, int]) -> Node:
    name = f"{OPPOSITE} {text_of(offer)}" if is_opposite(offer) else text_of(offer)
    sources = ", ".join(map(source_name, offer.sources))
    count = uses.get(offer.word.word, 0)
    used = Cell(count, f"{count:,}×" if count else "", is_number=True, is_muted=True)
    tip = about_offer(offer)
    tip += f"\nYour text has it {'once' if count == 1 else f'{count:,} times'}." * bool(count)
    return Node((name, muted(_reasons(offer)), muted(sources), used), offer, tip=tip)


def word_nodes(
    groups: Sequence[SenseGroup], shows_all: bool, uses: Mapping[str, int]
) -> list[Node]:
    """Unless `shows_all`, only the strong words are listed, and the opposites beside them."""
    nodes = []
    for group in groups:
        if shows_all or any(each.strong for each in group.offers):
            listed = [o for o in group.offers if shows_all or o.strong or is_opposite(o)]
            nodes.append(Node((group.title,), None, [word_node(o, uses) for o in listed]))
    return nodes
