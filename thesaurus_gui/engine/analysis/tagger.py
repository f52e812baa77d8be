"""A part-of-speech tagger: NLTK's averaged perceptron, rewritten as a compiled kernel.

A token gets the tag with the highest sum of weights over its features, such as its ending and the
word before it. The features are looked up once for each spelling, and not for each token.
"""

from collections.abc import Container, Sequence
from functools import cache

import numpy as np

from ..base.instructions import prefetch
from ..base.kernels import kernel
from ..base.numbering import Numbering
from ..base.prepared import prepared
from ..base.spans import CAPITAL, DIGIT, HYPHEN, NOT_ASCII, SMALL, Spans
from ..language.language import TAGGER_FILE, Language, english
from ..language.tags import TAG_IDS
from ..language.word_tables import dictionary
from ..store.corpus import MARKER_TYPES
from .row_sums import LANES, best_column, zero_rows
from .tagger_model import (
    END,
    MORE_TEMPLATES,
    START,
    TEMPLATES,
    TaggerModel,
    context_form,
    offset_of,
    view_of_all,
)

_ALL_TEMPLATES = (*TEMPLATES, *MORE_TEMPLATES)
_BY_SPELLING = TEMPLATES[1:10]  # NLTK's features that depend on one spelling, and on no tag.
_MARKERS = len(MARKER_TYPES)
_OPEN = 255  # In place of a tag that is still to be chosen.
_BLOCK = 32  # How many tokens have their weights prefetched before the first is tagged.
Given = tuple[np.ndarray, np.ndarray] | None  # Places, and the tags that they are known to have.


class Tagger:
    def __init__(self, model: TaggerModel, common_words: Container[str] = ()) -> None:
        """`common_words` are known not to be names, besides those that the model has."""
        self._common_words = common_words
        self._keys = Numbering(model.keys)
        tag_count, key_count = len(model.tags), len(model.keys) + 1
        self._fixed_tags = np.append(-1, model.fixed_tags).astype(np.uint8)  # -1 becomes _OPEN.
        self._names = {name.lower(): name for name in model.name_spellings} | {"us": "US"}
        self._tag_ids = np.array([*(TAG_IDS[tag] for tag in model.tags), 0], np.uint8)

        template, key, tag = model.features.T
        self._more = MORE_TEMPLATES if template.max() >= len(TEMPLATES) else ()
        self._punctuation = model.tags.index("PUNCT") if self._more else _OPEN
        row = np.arange(1, len(template) + 1)  # Row 0 of the weights is for no feature.
        self._rows = np.zeros((len(TEMPLATES) + len(self._more), key_count), np.int32)
        self._rows[template, key + 1] = row
        history = self._look_up([*model.tags, *START])

        def paired(name: str) -> np.ndarray:
            """By key and previous tag, the row of a template that has both."""
            rows = np.zeros((key_count, len(history)), np.int32)
            chosen = np.flatnonzero(template == TEMPLATES.index(name))
            rows[key[chosen] + 1, tag[chosen]] = row[chosen]
            return rows

        self._tag_and_word = paired("i-1 tag+i word")
        self._weights = weights = zero_rows(1 + len(row) + len(history) ** 2, tag_count)
        weights[1 : len(row) + 1, :tag_count] = model.weights
        # The last rows have, by the last two tags, all the weights that depend on nothing else.
        weights[len(row) + 1 :] = np.concatenate(
            weights[self._rows[TEMPLATES.index("i-1 tag"), history]][:, None]
            + weights[self._rows[TEMPLATES.index("i-2 tag"), history]][None, :]
            + weights[paired("i tag+i-2 tag")[history].T]
            + weights[self._rows[TEMPLATES.index("bias"), self._look_up([""])]]
        )
        weights[len(row) + 1 :, tag_count:] = -(2**14)  # So that the padding is never chosen.
        self._templates = (*_BY_SPELLING, *self._more)
        self._offsets = np.array([*map(offset_of, self._templates)])
        edges = Spans.of([*START, *END])
        self._edges, _ = self._features(edges, edges)

    def _look_up(self, keys: Sequence[str]) -> np.ndarray:
        """Each key's number from 1, or 0 if the model does not know it."""
        return self._keys.find(keys) + 1

    def _features(self, words: Spans, contexts: Spans) -> tuple[np.ndarray, np.ndarray]:
        """Returns a row for each spelling, and the tag that it always has or else _OPEN.

        For each template, the row says which weights the spelling adds when it is the word to tag,
        the word before it, and so on. Last comes its key.
        """
        views = {template.split()[1] for template in self._more} - {"written"}
        keys = {view: self._look_up(view_of_all(view, words)) for view in views}
        keys["written"], keys["word"] = self._look_up(words), self._look_up(contexts)
        keys["suffix"], keys["pref1"] = map(self._look_up, (contexts.last(3), words.first(1)))
        own_suffix = self._look_up(words.last(3))
        features = np.empty((len(words), len(self._templates) + 1), np.int32)
        for column, template in enumerate(self._templates):
            key = own_suffix if template == "i suffix" else keys[template.split()[1]]
            features[:, column] = self._rows[_ALL_TEMPLATES.index(template)].take(key)
        features[:, -1] = keys["word"]
        fixed_tags = self._fixed_tags.take(keys["written"])
        if self._more:  # Unseen punctuation gets the fixed tag PUNCT.
            doubtful = (keys["written"] == 0) & ~words.have(SMALL | CAPITAL | DIGIT)
            is_mark = words.passing(lambda word: not any(map(str.isalnum, word)), doubtful)
            fixed_tags[is_mark] = self._punctuation
        return features, fixed_tags

    def tag_text(
        self, spellings: Sequence[str], tokens: np.ndarray, given: Given = None
    ) -> np.ndarray:
        """Like `tag`, but words in capitals are first spelt as running text would spell them.

        Otherwise a headline would be all names.
        """
        words = Spans.of(spellings)
        in_capitals = words.passing(
            str.isupper, words.have(CAPITAL | NOT_ASCII) & ~words.have(SMALL)
        )
        capitals = words.take(in_capitals)
        is_key = self._look_up(capitals.lowered).tolist()
        usual = map(self._usual_case, capitals, is_key)
        return self.tag(words.replaced(in_capitals, usual), tokens, given)

    def is_name(self, word: str) -> bool:
        """Whether the lower-case word usually had a capital in the texts that it learnt from."""
        return word in self._names

    def _usual_case(self, capitals: str, is_key: bool) -> str:
        lower = capitals.lower()
        if len(lower) == 1:
            return capitals
        return self._names.get(lower, lower if is_key or lower in self._common_words else capitals)

    def tag(self, spellings: Sequence[str], tokens: np.ndarray, given: Given = None) -> np.ndarray:
        """Each token's index into TAGS. `tokens` index `spellings`, which start with markers."""
        words = Spans.of(spellings)
        contexts = words.lowered.changed(words.have(DIGIT | HYPHEN | NOT_ASCII), context_form)
        features, fixed_tags = self._features(words, contexts)
        fixed_tags[:_MARKERS] = len(self._tag_ids) - 1
        features, tags = np.concatenate([features, self._edges]), fixed_tags.take(tokens)
        if given:
            tags[given[0]] = np.argmax(self._tag_ids == given[1][:, None], axis=1)
        _tag(tokens, tags, features, self._offsets, self._weights, self._tag_and_word)
        return self._tag_ids.take(tags)


@cache
def tagger_of(language: Language) -> Tagger:
    def make() -> Tagger:
        model = TaggerModel.load(language.folder / TAGGER_FILE)
        return Tagger(model, dictionary() if language.is_english else ())

    return prepared(f"tagger-{language.folder.name}", make)


def english_tagger() -> Tagger:
    return tagger_of(english())


@kernel
def _tag(
    tokens: np.ndarray,
    tags: np.ndarray,
    features: np.ndarray,
    offsets: np.ndarray,
    weights: np.ndarray,
    tag_and_word: np.ndarray,
) -> None:
    """Chooses the tags that are _OPEN. A marker's tag must be the first of START."""
    histories = tag_and_word.shape[1]
    first_history = len(weights) - histories**2
    start = len(features) - 4  # The rows of START and END.
    start2, end, end2 = start + 1, start + 2, start + 3
    places, near = np.empty(_BLOCK + 1, np.uint64), np.empty(5, np.uint64)
    rows = np.empty((_BLOCK, len(offsets) + 2), np.int32)
    guesses = np.zeros(len(features), np.uint8)  # The tag that each spelling had last time.
    scanned = 0
    while scanned < len(tokens):
        size = 0
        while size < _BLOCK and scanned < len(tokens):
            places[np.uint64(size)] = scanned
            size += tags[np.uint64(scanned)] == _OPEN
            scanned += 1
        for place in range(size):
            at = int(np.int64(places[place]))
            before, before2 = tokens[at - 1], tokens[at - 2]
            after, after2 = tokens[at + 1], tokens[min(at + 2, len(tokens) - 1)]
            # NLTK pads words and tags with the same two marks, but in opposite order.
            near[0] = start if before < _MARKERS else start2 if before2 < _MARKERS else before2
            near[1], near[2] = start2 if before < _MARKERS else before, tokens[at]
            near[3] = end if after < _MARKERS else after
            near[4] = end2 if after < _MARKERS else end if after2 < _MARKERS else after2
            for column in range(np.uint64(len(offsets))):
                row = rows[place, column] = features[near[np.uint64(offsets[column] + 2)], column]
                prefetch(weights, row * weights.shape[1])
                prefetch(weights, row * weights.shape[1] + weights.shape[1] - LANES)
            rows[place, -1] = features[near[2], -1]
            rows[place, -2] = guesses[before] if tags[at - 1] == _OPEN else tags[at - 1]
            prefetch(tag_and_word, rows[place, -1] * histories + rows[place, -2])
        for place in range(size):
            row = tag_and_word[rows[place, -1], rows[place, -2]]
            prefetch(weights, row * weights.shape[1])
            prefetch(weights, row * weights.shape[1] + weights.shape[1] - LANES)
        for place in range(size):
            at = int(np.int64(places[place]))
            last = tags[at - 1]
            second_last = histories - 1 if last == histories - 2 else tags[at - 2]
            rows[place, -2] = first_history + last * histories + second_last
            rows[place, -1] = tag_and_word[rows[place, -1], last]
            tags[at] = guesses[tokens[at]] = best_column(weights, rows[place])
