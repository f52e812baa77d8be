"""Reads a manuscript into tokens. It is read again after each edit, so pieces are remembered."""

import numpy as np

from ...base.progress import Progress
from ...language.spelling import fold
from ...language.tags import NAME_TAGS
from ...model.model import Model
from ...model.pasted import Pasted
from ...store.lexicon import FUNCTION, INSIDE_TERM, POS_CODES
from ...words.phrasal_verbs import SPLIT_PARTICLE
from .overuse import UsualRates
from .phrase_words import phrase_words
from .pieces import is_wrapped, pieces_of
from .tokens import Role, TextTokens, Type

_CONJUNCTION_TAGS = ("CC", "CCONJ", "SCONJ")
_POSSESSIVE_TAGS = ("PRP$", "DET")
_OFFSET_ROWS = np.array([[0], [1], [1]], np.int32)  # Those of a piece that move with it.


class PieceReader:
    """Reads texts for one thesaurus, in one thread at a time."""

    def __init__(self, model: Model) -> None:
        self.usual, self.language = UsualRates(model.lexicon), model.lookup.language
        self._texts: list[str] = []
        self._numbers: dict[str, int] = {}
        self._rates: list[float] = []
        self._types: dict[tuple[str, str, str, bool, bool], int] = {}
        self._new_types: list[Type] = []
        self._table = np.zeros((len(Type._fields), 0), np.int32)
        self._pieces: dict[tuple[str, bool], np.ndarray] = {}
        self._words = phrase_words(self.language.code)

    @property
    def rates(self) -> np.ndarray:
        """The usual rate of each lemma, by number."""
        return np.array(self._rates)

    def _number(self, text: str) -> int:
        if text not in self._numbers:
            self._numbers[text] = len(self._texts)
            self._texts.append(text)
            self._rates.append(self.usual.rate(text))
        return self._numbers[text]

    def _role(self, form: str, name: str, tag: str) -> Role:
        if not form[:1].isalnum() and (form[:1] != "'" or len(form) == 1):
            return {"": Role.SENTENCE_END, ",": Role.COMMA}.get(form, Role.MARK)
        if form[0].isdigit() and name[-1] == FUNCTION:
            return Role.NUMBER
        if form[0] == "'" or form == "n't" or form in self._words.links:
            return Role.LINK
        if name == SPLIT_PARTICLE:
            return Role.PARTICLE
        if tag in NAME_TAGS:
            return Role.NAME
        if name[-1] != FUNCTION and (name[-1] != "r" or form not in self.language.stop_words):
            return Role.CONTENT
        is_person = form in self._words.persons and tag not in _POSSESSIVE_TAGS
        return Role.LINK if is_person or tag in _CONJUNCTION_TAGS else Role.FUNCTION_WORD

    def _name_vote(self, form: str, role: Role, follows_word: bool) -> int:
        if role != Role.CONTENT:
            return 2 if role == Role.NAME else 0
        if not form.istitle() or self.language.capitalises_nouns:
            return -2
        return 2 if follows_word else -1

    def _type(self, form: str, name: str, tag: str, in_term: bool, follows_word: bool) -> Type:
        folded, lemma = fold(form), name[:-2]
        role, key = self._role(folded, name, tag), lemma
        if " " in lemma:  # A phrasal verb's name is at its particle, or at the verb if apart.
            if name[-1] == "v" and folded in lemma.split()[1:]:
                role = Role.PARTICLE
            key = lemma.split()[0 if name[-1] == "v" else -1]
        if role in (Role.NUMBER, Role.PARTICLE):
            key = folded
        elif role != Role.CONTENT:
            key = self._words.labels.get(folded, key)
        return Type(
            form=self._number(folded),
            lemma=self._number(lemma),
            key=self._number(key),
            pos=POS_CODES.index(name[-1:] or FUNCTION),
            role=role,
            is_use=bool(form) and name[-1] != FUNCTION and not in_term,
            is_word=form[:1].isalnum() and form != "n't",
            is_plain=key in self._words.plain,
            name_vote=self._name_vote(form, role, follows_word),
        )

    def _analysed(self, model: Model, piece: str, wrapped: bool) -> np.ndarray:
        """Three rows: each token's type, start and end."""
        # To the analyser, only a blank line ends a paragraph.
        text = piece if wrapped else piece.replace("\n", "\n\n")
        pasted = Pasted(model, text, finds_rare=False)
        forms, in_term = pasted.forms, (pasted.stream.units == INSIDE_TERM).tolist()
        follows_word = [False, *(form[-1:].isalpha() for form in forms[:-1])]
        tokens = [*zip(forms, pasted.names, pasted.tags, in_term, follows_word, strict=True)]
        for token in tokens:
            if token not in self._types:
                self._new_types.append(self._type(*token))
                self._types[token] = len(self._types)
        types = [*map(self._types.__getitem__, tokens)]
        spans = np.array(pasted.spans).T
        if not wrapped:
            characters = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
            spans -= np.searchsorted(np.flatnonzero(characters == ord("\n"))[::2], spans)
        return np.vstack([types, spans]).astype(np.int32)

    def read(self, model: Model, texts: list[str], progress: Progress) -> list[TextTokens]:
        """Forgets the pieces that none of these texts has."""
        wrapped = [*map(is_wrapped, texts)]
        pieces = [*map(pieces_of, texts, wrapped)]
        keys = ((piece, w) for own, w in zip(pieces, wrapped, strict=True) for _, piece in own)
        wanted = dict.fromkeys(keys)
        self._pieces = known = {key: self._pieces[key] for key in wanted if key in self._pieces}
        for done, key in enumerate(new := [key for key in wanted if key not in known]):
            progress("Reading your text", done / len(new))
            known[key] = self._analysed(model, *key)
        added = np.array(self._new_types, np.int32).reshape(-1, len(Type._fields)).T
        self._table, self._new_types = np.hstack([self._table, added]), []
        table = dict(zip(Type._fields, self._table, strict=True))

        def joined(text: str, own: list[tuple[int, str]], wrapped: bool) -> TextTokens:
            parts = (known[piece, wrapped] + at * _OFFSET_ROWS for at, piece in own)
            types, starts, ends = np.hstack([*parts])
            return TextTokens(text, types, starts, ends, table, self._texts)

        return [*map(joined, texts, pieces, wrapped)]
