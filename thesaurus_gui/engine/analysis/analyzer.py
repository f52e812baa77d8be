"""Turns documents into a corpus of tokens, with their tags and grammatical relations."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np

from ..base.arrays import Strings, starts_of
from ..base.kernels import kernel
from ..base.numbering import Numbering
from ..base.spans import NOT_ASCII, Spans
from ..language.language import Language
from ..language.relations import INVERSES
from ..language.spelling import normalize
from ..language.tags import TAG_IDS, TAGS
from ..reading.document import Document
from ..settings.building import Settings
from ..store.corpus import DOCUMENT_TYPE, MARKER_TYPES, SENTENCE_TYPE, Corpus
from ..store.own_tags import split_own_tags
from . import tokenizer
from .clitics import join_ordinals, split_clitics
from .english import SURNAME, tag_english
from .english.tokens import correct_tokens, with_apostrophes
from .gender_marks import join_gender_forms
from .grammar import Grammar, built_in_grammar, compiled_grammar
from .links import NO_LINKS, Links
from .opening_verbs import tag_with_opening_verbs
from .sentences import LONGEST_SENTENCE, mark_sentences, sentence_roles
from .separable_verbs import join_separable_verbs
from .trees import tree_links

LONGEST_WORD = 100  # In characters. A longer token keeps its place, but is spelt _OVERLONG.
_OVERLONG = "…"
_MARKERS = len(MARKER_TYPES)
_ENDINGS = Spans.of([*(f"\t{tag}\t" for tag in TAGS), *MARKER_TYPES])  # What follows a type's form.


def has_trees(document: Document) -> bool:
    return any(token.head >= 0 for sentence in document.sentences or () for token in sentence)


def kind_of(document: Document) -> tuple[bool, bool]:
    """Whether the document is raw text, and whether it has dependency trees."""
    return document.sentences is None, has_trees(document)


def analyze(documents: Sequence[Document], settings: Settings) -> Corpus:
    """Analyses documents together. `kind_of` must give the same answer for all of them."""
    if documents[0].sentences is None and (pipeline := settings.spacy_pipeline):
        from .spacy_pipeline import annotate

        documents = list(annotate(documents, pipeline))
    route = _analyze_raw if documents[0].sentences is None else _take_annotation
    # The line feed keeps the last word of a document apart from the first of the next.
    texts = [f"{document.text}\n".encode() for document in documents]
    text = np.frombuffer(b"".join(texts), np.uint8)
    offsets = starts_of([*map(len, texts)])[:-1]
    tokens, starts, lengths, types, links = route(documents, text, offsets, settings)
    language = settings.analysed_as
    links = links.with_prepositions(language.prepositions)
    if language.has_separable_verbs:
        types = list(types)
        join_separable_verbs(tokens, types, links, language)
    link_starts, link_rows, relations = links.by_token(len(tokens))
    headers = (
        json.dumps({"name": document.name, "metadata": dict(document.metadata)})
        for document in documents
        if not document.continues
    )
    stored_types, own_tags = split_own_tags(Spans.of(types).stored())
    return Corpus(
        text, tokens, starts, lengths, link_starts, link_rows,
        stored_types, relations, Strings.of(headers), own_tags,
    )  # fmt: skip


# Each token's type number, start and length in bytes; the types; and the links. A type is a
# spelling, a tag and a given lemma, with tabs between them. A file's own tags may follow.
Annotation = tuple[np.ndarray, np.ndarray, np.ndarray, Sequence[str], Links]


@cache
def _abbreviations(language: Language) -> np.ndarray:
    words = language.abbreviations
    return tokenizer.pack_words({*words, *(word.upper() for word in words if word[0].isupper())})


def tokenize(
    text: np.ndarray, language: Language
) -> tuple[np.ndarray, np.ndarray, np.ndarray, Spans]:
    """Returns each token's start, its end and its spelling's number, and then the spellings."""
    apostrophes = tokenizer.APOSTROPHE_RULES[language.apostrophes]
    classes = tokenizer.character_classes(language.joiners)
    starts, ends = tokenizer.find_tokens(text, classes, apostrophes, _abbreviations(language))
    numbers, written = _numbered(text, starts, ends)
    if language.proclitics or language.enclitics:
        starts, ends, numbers, written = split_clitics((starts, ends, numbers, written), language)
    if language.has_dotted_ordinals:
        starts, ends = join_ordinals((starts, ends, numbers, written))
        numbers, written = _numbered(text, starts, ends)
    if language.has_gender_marks:
        starts, ends, numbers, written = join_gender_forms(text, (starts, ends, numbers, written))
    spellings = written.changed(written.have(NOT_ASCII), normalize)
    spellings = spellings.changed(spellings.sizes > LONGEST_WORD, _unless_overlong)
    return starts, ends, numbers, Spans.of(language.respelt(spellings))


def _numbered(text: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, Spans]:
    numbering = Numbering(Spans(text, starts, ends))
    return numbering.numbers, numbering.distinct.packed()


def _unless_overlong(form: str) -> str:
    return form if len(form) <= LONGEST_WORD else _OVERLONG


def _analyze_raw(
    documents: Sequence[Document], text: np.ndarray, offsets: np.ndarray, settings: Settings
) -> Annotation:
    if settings.tags_english and settings.edition.corrects_english_tokens:
        found = correct_tokens(text, tokenize(with_apostrophes(text), settings.written_in))
    else:
        found = tokenize(text, settings.written_in)
    starts, ends, numbers, spellings = found
    roles = sentence_roles(spellings, settings.written_in)
    continues = np.array([document.continues for document in documents])
    tokens, starts, lengths = mark_sentences(text, starts, ends, numbers, roles, offsets, continues)
    spellings = Spans.of([""] * _MARKERS) + spellings
    document_starts = np.searchsorted(starts, offsets)
    if settings.tags_english:
        tags = tag_english(spellings, tokens, document_starts, settings)
    elif settings.tagged_as:
        tags = tag_with_opening_verbs(spellings, tokens, document_starts, settings.tagged_as)
    else:
        tags = np.zeros(len(tokens), np.uint8)
    type_spellings, type_tags = _number_types(tokens, tags, len(spellings))
    forms = spellings.take(type_spellings)
    is_surname = type_tags == SURNAME
    type_tags[is_surname] = TAG_IDS["NNP"]
    endings = _ENDINGS.take(np.append(len(TAGS) + np.arange(_MARKERS), type_tags[_MARKERS:]))
    # With a lemma given, a surname is never taken for a common word.
    endings = endings.replaced(is_surname, (f"\tNNP\t{form}" for form in forms.take(is_surname)))
    links = NO_LINKS
    if settings.tagged_as or settings.grammar:
        lower_case = spellings.lowered.take(type_spellings)
        links = _grammar(settings).parse(lower_case, type_tags, tokens, _MARKERS)
    return tokens, starts, lengths, forms.followed_by(endings), links


def _grammar(settings: Settings) -> Grammar:
    own = settings.grammar
    return built_in_grammar(settings.analysed_as.grammar) if own is None else compiled_grammar(own)


@kernel
def _number_types(
    tokens: np.ndarray, tags: np.ndarray, spelling_count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Numbers the types, which are the distinct pairs of spelling and tag.

    Rewrites `tokens` from spellings to types. Returns each type's spelling and its tag.
    """
    spellings = np.empty(len(tokens) + _MARKERS, np.int32)
    type_tags = np.empty(len(tokens) + _MARKERS, np.uint8)
    # The types of a spelling form a circular list. A search starts at the one that was used last.
    latest = np.full(spelling_count, -1, np.int32)
    following = np.empty(len(tokens) + _MARKERS, np.int32)
    for marker in range(_MARKERS):
        latest[marker] = spellings[marker] = following[marker] = marker
        type_tags[marker] = 0
    size = _MARKERS
    for at in range(len(tokens)):
        spelling = np.uint32(tokens[at])
        type_ = first = latest[spelling]
        while type_ < 0 or type_tags[np.uint32(type_)] != tags[at]:
            if type_ >= 0 and following[type_] != first:
                type_ = following[type_]
                continue
            spellings[size], type_tags[size], following[size] = spelling, tags[at], size
            if type_ >= 0:
                following[type_], following[size] = size, first
            type_, size = size, size + 1
        tokens[at] = latest[spelling] = type_
    return spellings[:size], type_tags[:size]


def _field(text: str) -> str:
    return " ".join(normalize(text).split()) if len(text) <= LONGEST_WORD else _OVERLONG


def _byte_offsets(text: str) -> Sequence[int]:
    """Where each character starts in the text's UTF-8 bytes, and then where the text ends."""
    if text.isascii():
        return range(len(text) + 1)
    data = np.frombuffer(f"{text}\n".encode(), np.uint8)
    return np.flatnonzero(data & 0xC0 != 0x80).tolist()


def _take_annotation(
    documents: Sequence[Document], text: np.ndarray, offsets: np.ndarray, settings: Settings
) -> Annotation:
    """Uses the tokens, tags, lemmas and trees that the documents came with."""
    numbers = {name: number for number, name in enumerate(MARKER_TYPES)}
    rows: list[tuple[int, int, int]] = []  # type, start, end
    links: list[tuple[int, int, int]] = []
    kinds: dict[str, int] = {}

    @cache
    def type_of(form: str, tag: str, lemma: str, *own_tags: str) -> int:
        given = map(_field, (lemma, *own_tags) if any(own_tags) else (lemma,))
        return numbers.setdefault("\t".join([_field(form) or _OVERLONG, tag, *given]), len(numbers))

    for document, offset in zip(documents, offsets.tolist(), strict=True):
        byte_at = _byte_offsets(document.text)
        rows.append((SENTENCE_TYPE if document.continues else DOCUMENT_TYPE, offset, offset))
        for sentence in document.sentences or ():
            positions = []
            for index, token in enumerate(sentence):
                start, end = offset + byte_at[token.start], offset + byte_at[token.end]
                if index % LONGEST_SENTENCE == 0 and rows[-1][0] >= _MARKERS:
                    rows.append((SENTENCE_TYPE, start, start))
                type_ = type_of(token.form, token.tag, token.lemma, token.own_tag, token.xpos)
                positions.append(len(rows))
                rows.append((type_, start, end))
            links += (
                (positions[dependent], positions[head], kinds.setdefault(_field(name), len(kinds)))
                for dependent, head, name in tree_links(sentence)
                if dependent // LONGEST_SENTENCE == head // LONGEST_SENTENCE
            )
    rows.append((DOCUMENT_TYPE, len(text), len(text)))
    tokens, starts, ends = np.array(rows, np.int32).T.copy()
    types = list(numbers)
    names = [
        (name, INVERSES[name.split(":")[0]] + "".join(name.partition(":")[1:])) for name in kinds
    ]
    found = Links.of(links, names)
    if settings.grammar or (settings.written_in.grammar and not has_trees(documents[0])):
        fields = [name.split("\t")[:3] for name in types]
        tags = np.array([TAG_IDS[tag] for _, tag, _ in fields])
        forms = [form.lower() for form, _, _ in fields]
        found = _grammar(settings).parse(forms, tags, tokens, _MARKERS)
    return tokens, starts, np.minimum(ends - starts, 0xFFFF).astype(np.uint16), types, found
