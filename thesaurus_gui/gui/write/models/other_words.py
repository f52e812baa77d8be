"""The writer's list: other words for the one that was searched for, or clicked in the text."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from .... import OtherLanguage, Suggestions, Thesaurus, UnknownWord
from ...shell.state.session import Session
from .listing import WordListing
from .manuscript import ManuscriptDocument
from .passages import Passage, apply_edits, cursor_over, passage_at, text_around
from .references import References
from .search import Narrowing, unknown_word
from .sentence_models import SentenceModels
from .spelling import Spelling
from .word_list import OtherWord, WordList, of_suggestions

_REPLACEMENTS = 40
_LONGEST_PHRASE = 60  # characters
_NO_WORD = "Click a word in your text, or search for one."
_LOOKING = "Looking for other words… The very first start takes a little longer."
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")


def _suggest(
    thesaurus: Thesaurus,
    passage: Passage,
    around: str,
    selected: int,
    reference: str | None,
    spelling: Callable[[], str],
    narrowing: Narrowing,
    model: bool,
) -> Suggestions | OtherLanguage | str:
    """For the word at the caret, or the `selected` characters from it on. Or else a message."""
    text, start, end = passage.text, passage.caret, passage.caret + selected
    touched = [m[0] for m in _WORD.finditer(text) if m.start() <= end and start <= m.end()]
    if not touched or selected > _LONGEST_PHRASE:
        return _NO_WORD
    at = (start, end) if selected else start - (not text[start : start + 1].isalnum())
    options = {"reference": reference, "model": model, "spelling": spelling(), **narrowing.options}
    try:
        thesaurus.check_language(text, around)
        return thesaurus.suggest(text, at, _REPLACEMENTS, **options)
    except OtherLanguage as other:
        return other.with_traceback(None)  # That would keep the thesaurus in memory.
    except UnknownWord as unknown:
        return unknown_word(touched[0], unknown)


class OtherWords(WordListing):
    accepted = Signal(int)  # With a position in the word that was put in.
    language_met = Signal(str, str)  # The code of the text's own language, and the reason.

    def __init__(
        self,
        session: Session,
        manuscript: ManuscriptDocument,
        references: References,
        models: SentenceModels,
    ) -> None:
        super().__init__(session, models, _NO_WORD)
        self._manuscript, self._document = manuscript, manuscript.document
        self._references, self._spelling = references, Spelling(session, manuscript)
        self._passage: Passage | None = None  # Set while the list is for a word in the text.
        self.span: tuple[int, int] | None = None  # That word's positions in the document.
        self._caret: int | None = None
        self._selected = 0  # How many characters are selected from the caret on.
        self._is_shown = False
        session.word_changed.connect(self._follow_search)
        session.thesaurus_changed.connect(self._prepare)
        references.changed.connect(self._ask)
        references.prepared.connect(self.load_models)
        manuscript.replaced.connect(self._leave_text)
        manuscript.edited.connect(self._withdraw)

    @property
    def follows_caret(self) -> bool:
        return self._caret is not None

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
        self._session.word_left.emit()
        self._ask()

    def look_up(self, word: OtherWord) -> None:
        self._session.search(word.lemma)

    def accept(self, word: OtherWord) -> None:
        is_current = word in self.found.words and not self.is_busy
        if word.replacement and self._passage and self.span and is_current:
            place = cursor_over(self._document, self.span[0], self.span[0])
            place.setKeepPositionOnInsert(True)  # It moves only with an edit before it, as of "a".
            self._manuscript.take_as_original()
            apply_edits(self._document, self._passage, word.replacement.edits)
            self.accepted.emit(place.position() + 1)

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
            if self.found.message == _LOOKING:
                self._say(_NO_WORD)
            return
        if self.found.message == _NO_WORD and self._caret is None:
            self._say(_LOOKING)
        thesaurus, spelling = self._session.thesaurus, self._spelling.teller()
        if self._caret is None:
            self._search(query.typed or query.word.display, spelling)
            return
        passage = passage_at(self._document, self._caret, not self._manuscript.is_docx)
        place = passage, text_around(self._document, self._caret), self._selected
        suggest = partial(_suggest, thesaurus, *place, reference, spelling, self.narrowing)
        find = partial(self._models.with_or_without, suggest)
        self._asking.ask(find, partial(self._show_suggestions, passage))
        self.asked.emit()

    def _show_suggestions(self, passage: Passage, found: Suggestions | OtherLanguage | str) -> None:
        if isinstance(found, OtherLanguage):
            self.language_met.emit(found.language, str(found))
        if not isinstance(found, Suggestions):
            self._say(str(found))
            return
        self._passage, self.span = passage, passage.span(found.start, found.end)
        written = " ".join(passage.text[found.start : found.end].split())
        super()._show(of_suggestions(written, found))

    def _show(self, found: WordList) -> None:
        self._passage = self.span = None
        super()._show(found)
