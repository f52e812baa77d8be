"""Trains the averaged perceptron that engine/analysis/tagger.py runs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from numba import njit

from thesaurus_gui.engine.analysis.tagger_model import (
    END,
    MORE_TEMPLATES,
    START,
    STEPS_PER_UNIT,
    TEMPLATES,
    VIEWS,
    TaggerModel,
    context_form,
    offset_of,
)

PASSES = 5
MARGIN = 10
FEWEST_USES = 2  # A rarer feature is left out, so that the tagger learns to cope with new words.
SMALLEST_WEIGHT = 0.5  # Features that never weigh this much are dropped, to keep the file small.
FIXED_USES, FIXED_SHARE = 20, 0.99  # A word that is so common and so regular always gets one tag.

Tagged = list[tuple[str, str]]  # A sentence's forms and tags.
_ALL = (*TEMPLATES, *MORE_TEMPLATES)
_OF_WORDS = TEMPLATES[: TEMPLATES.index("i-1 tag")]


def key_maker(template: str) -> Callable[[str], str]:
    """The function that makes a template's key from the word that it looks at."""

    def context(word: str) -> str:
        return word if word in (*START, *END) else context_form(word)

    if template in MORE_TEMPLATES:
        return VIEWS[template.split()[1]]
    own = {"bias": lambda _: "", "i suffix": lambda w: w[-3:], "i pref1": lambda w: w[:1]}
    return own.get(template) or (context if "word" in template else lambda w: context(w)[-3:])


def _numbered(items: Sequence[str]) -> tuple[list[str], np.ndarray]:
    numbers: dict[str, int] = {}
    found = np.array([numbers.setdefault(item, len(numbers)) for item in items], np.int32)
    return list(numbers), found


def _fixed_tags(sentences: list[Tagged]) -> dict[str, str]:
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for (word, tag), count in Counter(pair for each in sentences for pair in each).items():
        uses[word][tag] = count
    usual = ((word, *tags.most_common(1)[0], tags.total()) for word, tags in uses.items())
    return {
        w: tag for w, tag, n, total in usual if total >= FIXED_USES and n >= FIXED_SHARE * total
    }


def _name_spellings(sentences: list[Tagged]) -> list[str]:
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, count in Counter(word for each in sentences for word, _ in each[1:]).items():
        spellings[word.lower()][word] = count
    usual = (counts.most_common(1)[0] for counts in spellings.values())
    return sorted(word for word, count in usual if count >= 3 and word != word.lower())


def train(sentences: list[Tagged], more_templates: bool) -> TaggerModel:
    tags = sorted({tag for sentence in sentences for _, tag in sentence})
    history, fixed = [*tags, *START], _fixed_tags(sentences)
    words, tokens = _numbered([w for s in sentences for w in (*START, *(w for w, _ in s), *END)])
    places = np.flatnonzero(~np.isin(tokens, [words.index(mark) for mark in (*START, *END)]))

    # A feature is a template, a key, and the number of the previous tag or -1. Number 0 is none.
    features: list[tuple[str, str, int]] = [("", "", -1)]
    templates = [*_OF_WORDS, *(MORE_TEMPLATES if more_templates else ())]
    rows = np.empty((len(places), len(templates)), np.int32)
    for column, template in enumerate(templates):
        keys, key_of_word = _numbered([*map(key_maker(template), words)])
        found = key_of_word[tokens[places + (template != "bias" and offset_of(template))]]
        is_used = np.bincount(found, minlength=len(keys)) >= FEWEST_USES
        rows[:, column] = (is_used * (len(features) - 1 + np.cumsum(is_used)))[found]
        features += [(template, keys[key], -1) for key in np.flatnonzero(is_used)]
    first_of_history = len(features)
    features += [(template, tag, -1) for template in ("i-1 tag", "i-2 tag") for tag in history]
    features += [("i tag+i-2 tag", tag, last) for last in range(len(history)) for tag in history]
    known_words = [key for template, key, _ in features if template == "i word"]

    numbers = {tag: number for number, tag in enumerate(tags)}
    truth = np.array([numbers[tag] for sentence in sentences for _, tag in sentence], np.int32)
    is_fixed = np.array([word in fixed for word in words])[tokens[places]]
    starts = np.cumsum([0, *map(len, sentences)])
    random = np.random.default_rng(0)
    order = np.concatenate([random.permutation(len(sentences)) for _ in range(PASSES)])
    # Features of a word with the tag before it are numbered as they are first needed.
    word_rows = rows[:, templates.index("i word")]
    first_word = word_rows[word_rows > 0].min()
    paired = np.zeros((len(known_words) + 1, len(history)), np.int32)
    word_keys = np.where(word_rows > 0, word_rows - first_word + 1, 0)
    weights = _train(
        rows, word_keys, truth, is_fixed, starts, order, len(tags), first_of_history, paired,
        len(features),
    )  # fmt: skip
    for word, last in sorted(np.argwhere(paired).tolist(), key=lambda pair: paired[*pair]):
        features.append(("i-1 tag+i word", known_words[word - 1], last))

    kept = np.flatnonzero(np.abs(weights).max(axis=1) >= SMALLEST_WEIGHT).tolist()
    key_numbers = {key: number for number, key in enumerate(sorted({"", *fixed}))}
    table = [
        (_ALL.index(template), key_numbers.setdefault(key, len(key_numbers)), last)
        for template, key, last in map(features.__getitem__, kept)
    ]
    return TaggerModel(
        tags,
        list(key_numbers),
        np.array(table, np.int32),
        np.round(weights[kept] * STEPS_PER_UNIT).astype(np.int16),
        np.array([numbers.get(fixed.get(key, ""), -1) for key in key_numbers], np.int8),
        _name_spellings(sentences),
    )


@njit
def _train(
    rows: np.ndarray,
    word_keys: np.ndarray,
    truth: np.ndarray,
    is_fixed: np.ndarray,
    starts: np.ndarray,
    order: np.ndarray,
    tag_count: int,
    first_of_history: int,
    paired: np.ndarray,
    feature_count: int,
) -> np.ndarray:
    """The weights, averaged over all steps. Fills `paired` with the features that it adds."""
    history = tag_count + 2
    weights = np.zeros((feature_count + paired.size // 4, tag_count), np.float32)
    timed = np.zeros(weights.shape)  # The sum of each change to a weight times its step.
    active, scores = np.empty(rows.shape[1] + 4, np.int32), np.empty(tag_count, np.float32)
    step = 0
    for sentence in order:
        last, second_last = tag_count, tag_count + 1
        for at in range(starts[sentence], starts[sentence + 1]):
            guess = right = truth[at]
            if not is_fixed[at]:
                step += 1
                active[:-4] = rows[at]
                active[-4] = first_of_history + last
                active[-3] = first_of_history + history + second_last
                active[-2] = first_of_history + (2 + last) * history + second_last
                active[-1] = paired[word_keys[at], last]
                scores[:] = 0
                for feature in active:
                    for tag in range(tag_count):
                        scores[tag] += weights[feature, tag]
                guess = scores.argmax()
                # A win by a narrow margin is learnt from too, which makes the weights steadier.
                scores[right] -= MARGIN
                rival = scores.argmax()
                if rival != right:
                    if word_keys[at] and not active[-1] and feature_count < len(weights):
                        active[-1] = paired[word_keys[at], last] = feature_count
                        feature_count += 1
                    for feature in active[active > 0]:
                        weights[feature, right] += 1
                        weights[feature, rival] -= 1
                        timed[feature, right] += step
                        timed[feature, rival] -= step
            last, second_last = guess, last
    return weights[:feature_count] - timed[:feature_count] / step
