"""A part-of-speech tagger: NLTK's averaged perceptron, rewritten as a compiled kernel.

A token gets the tag with the highest sum of weights over its features, such as its ending and the
word before it. The features are looked up once for each spelling, and not for each token.
"""

from collections.abc import Container
from functools import cache
from itertools import repeat

import numpy as np

from ..base.kernels import kernel
from ..language.language import TAGGER_FILE, Language, english
from ..language.tags import TAG_IDS
from ..language.word_tables import dictionary
from ..store.corpus import MARKER_TYPES
from .tagger_model import (
    END,
    MORE_TEMPLATES,
    START,
    TEMPLATES,
    VIEWS,
    TaggerModel,
    context_form,
    offset_of,
)

# Each spelling has a row of numbers. The first ten follow TEMPLATES, and say which row of weights
# the spelling adds when it is the word to tag, the word before it, and so on. KEY is its number
# among the model's keys, and FIXED_TAG is the tag that it always has, or -1.
(BIAS, SUFFIX, PREFIX, WORD, BEFORE, BEFORE_SUFFIX, BEFORE2, AFTER, AFTER_SUFFIX, AFTER2) = range(
    10
)
KEY, FIXED_TAG, _MORE = 10, 11, 12  # From _MORE on come the rows for MORE_TEMPLATES, if any.
# Rows of weights are padded to this length or half of it, which the processor adds up fastest.
_LANES = 64
_MARKERS = len(MARKER_TYPES)


class Tagger:
    def __init__(self, model: TaggerModel, common_words: Container[str] = ()) -> None:
        """`common_words` are known to be no names, besides those that the model has."""
        self._common_words = common_words
        tag_count, key_count = len(model.tags), len(model.keys) + 1
        self._keys = dict(zip(model.keys, range(1, key_count), strict=True))  # 0 is unknown.
        self._fixed_tags = np.append(-1, model.fixed_tags)
        self._names = {name.lower(): name for name in model.name_spellings} | {"us": "US"}
        self._tag_ids = np.array([TAG_IDS[tag] for tag in model.tags], np.uint8)
        lanes = _LANES if tag_count > _LANES // 2 else _LANES // 2
        # Row 0 is for no feature.
        self._weights = np.zeros((len(model.weights) + 1, lanes), np.int16)
        self._weights[1:, :tag_count] = model.weights

        template, key, tag = model.features.T
        row = np.arange(1, len(template) + 1)
        self._rows = np.zeros((key_count, len(TEMPLATES) + len(MORE_TEMPLATES)), np.int32)
        self._rows[key + 1, template] = row
        self._more = MORE_TEMPLATES if template.max() >= len(TEMPLATES) else ()
        paired = np.zeros((2, key_count, tag_count + len(START)), np.int32)
        paired[template[tag >= 0] - (len(TEMPLATES) - 2), key[tag >= 0] + 1, tag[tag >= 0]] = row[
            tag >= 0
        ]
        self._tag_and_word = paired[1]
        history = self._look_up([*model.tags, *START])
        self._history = (  # By the last two tags, all the weights that depend on nothing else.
            self._weights[self._rows[history, TEMPLATES.index("i-1 tag")]][:, None]
            + self._weights[self._rows[history, TEMPLATES.index("i-2 tag")]][None, :]
            + self._weights[paired[0, history].T]
            + self._weights[self._rows[self._keys[""], BIAS]]
        )
        self._history[:, :, tag_count:] = -(2**14)  # So that the padding is never chosen.
        self._punctuation = model.tags.index("PUNCT") if self._more else -1
        self._edges = self._features([*START, *END], [*START, *END])

    def _look_up(self, keys: list[str]) -> np.ndarray:
        return np.fromiter(map(self._keys.get, keys, repeat(0)), np.int32, len(keys))

    def _features(self, words: list[str], contexts: list[str]) -> np.ndarray:
        features = np.empty((len(words), _MORE + len(self._more)), np.int32)
        context = self._look_up(contexts)
        features[:, :KEY] = self._rows[context, :KEY]
        suffix = self._look_up([form[-3:] for form in contexts])
        for column in (BEFORE_SUFFIX, AFTER_SUFFIX):
            features[:, column] = self._rows[suffix, column]
        features[:, SUFFIX] = self._rows[self._look_up([word[-3:] for word in words]), SUFFIX]
        features[:, PREFIX] = self._rows[self._look_up([word[:1] for word in words]), PREFIX]
        features[:, KEY] = context
        features[:, FIXED_TAG] = self._fixed_tags[self._look_up(words)]
        views = {template.split()[1] for template in self._more}
        keys = {view: self._look_up([*map(VIEWS[view], words)]) for view in views}
        for number, template in enumerate(self._more):
            rows = self._rows[keys[template.split()[1]], len(TEMPLATES) + number]
            features[:, _MORE + number] = rows
        if self._more:  # Punctuation that the model has never seen is not to be guessed at.
            is_mark = np.fromiter(
                (not (word.isalpha() or any(map(str.isalnum, word))) for word in words), bool
            )
            features[is_mark & (keys["written"] == 0), FIXED_TAG] = self._punctuation
        return features

    def usual_case(self, capitals: str) -> str:
        """Respells a word in capitals as running text would, or a headline would be all names."""
        lower = capitals.lower()
        if len(lower) == 1:
            return capitals
        is_common = lower in self._keys or lower in self._common_words
        return self._names.get(lower, lower if is_common else capitals)

    def tag_text(self, spellings: list[str], tokens: np.ndarray) -> np.ndarray:
        """Like `tag`, but words in capitals are first given their usual case."""
        return self.tag([self.usual_case(f) if f.isupper() else f for f in spellings], tokens)

    def tag(self, spellings: list[str], tokens: np.ndarray) -> np.ndarray:
        """Each token's index into TAGS. `tokens` index `spellings`, which start with markers."""
        contexts = [word.lower() if word.isalpha() else context_form(word) for word in spellings]
        features = self._features(spellings, contexts)
        return _tag(
            tokens,
            np.concatenate([features, self._edges]),
            self._weights,
            self._history,
            self._tag_and_word,
            self._tag_ids,
            # Given None, the kernel is compiled without that part, which keeps English fast.
            np.array([*map(offset_of, self._more)], np.int64) if self._more else None,
        )


@cache
def tagger_of(language: Language) -> Tagger:
    model = TaggerModel.load(language.folder / TAGGER_FILE)
    return Tagger(model, dictionary() if language.is_english else ())


def english_tagger() -> Tagger:
    return tagger_of(english())


@kernel
def _tag(
    tokens: np.ndarray,
    features: np.ndarray,
    weights: np.ndarray,
    history: np.ndarray,
    tag_and_word: np.ndarray,
    tag_ids: np.ndarray,
    more_offsets: np.ndarray | None,
) -> np.ndarray:
    tags = np.zeros(len(tokens), np.uint8)
    start, start2, end, end2 = (
        len(features) - 4,
        len(features) - 3,
        len(features) - 2,
        len(features) - 1,
    )
    with_more = np.empty(weights.shape[1], np.int16)
    last = second_last = before = before2 = 0
    for at in range(len(tokens)):
        word = tokens[at]
        if word < _MARKERS:
            # NLTK pads words and tags with the same two marks, but in opposite order.
            last, second_last, before, before2 = len(tag_ids), len(tag_ids) + 1, start2, start
            continue
        tag = features[word, FIXED_TAG]
        if tag < 0:
            after, after2 = end, end2
            if tokens[at + 1] >= _MARKERS:
                after = tokens[at + 1]
                after2 = tokens[at + 2] if tokens[at + 2] >= _MARKERS else end
            a, b = weights[features[word, SUFFIX]], weights[features[word, PREFIX]]
            c, d = weights[features[word, WORD]], weights[tag_and_word[features[word, KEY], last]]
            e, f = weights[features[before, BEFORE]], weights[features[before, BEFORE_SUFFIX]]
            g, h = weights[features[after, AFTER]], weights[features[after, AFTER_SUFFIX]]
            i, j = weights[features[before2, BEFORE2]], weights[features[after2, AFTER2]]
            k = history[last, second_last]
            if more_offsets is not None:
                near = (before2, before, np.int64(word), after, after2)
                for n in range(np.uint64(len(k))):
                    with_more[n] = k[n]
                for column, offset in enumerate(more_offsets):
                    row = weights[features[near[offset + 2], _MORE + column]]
                    for n in range(np.uint64(len(k))):
                        with_more[n] += row[n]
                k = with_more
            best = np.int32(-(2**30))
            for n in range(np.uint64(len(k))):
                score = a[n] + b[n] + c[n] + d[n] + e[n] + f[n] + g[n] + h[n] + i[n] + j[n] + k[n]
                # Score and tag are packed in one number, so that `max` finds the best tag. A tie
                # goes to the later tag, as in NLTK.
                best = max(best, np.int32(np.int16(score) * _LANES + np.int32(n)))
            tag = best & (_LANES - 1)
        tags[at] = tag_ids[tag]
        last, second_last, before, before2 = tag, last, word, before
    return tags
