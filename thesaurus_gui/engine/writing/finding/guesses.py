"""The words that the masked model would put into sentences that define them."""

from functools import lru_cache

import numpy as np

from ...neural.masked import MOST_TOKENS, MaskedModel
from ...reference.description_table import description_table

PROMPTS = (
    ("{}, in other words:", "."),
    ("The definition of", ' is "{}".'),
    ("To", " is {}."),
)
UNLIKELY = -12  # Any log probability below this says nothing, as a rare word is several tokens.


@lru_cache(1)
def token_words(masked: MaskedModel) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that are whole words of the table, and those words."""
    numbers, size = description_table().numbers, masked.vocabulary.special["<mask>"]  # The last.
    texts = enumerate(map(masked.vocabulary.text, range(size)))
    whole = ((token, text[1:]) for token, text in texts if text.startswith(" "))
    pairs = [
        (token, numbers[each])
        for token, text in whole
        for each in {text, text.lower()}
        if each in numbers
    ]
    tokens, words = np.array(pairs).T
    return tokens, words


def guesses(masked: MaskedModel, description: str) -> np.ndarray:
    """For each word, how far its mean log probability is above that of an unlikely word."""
    tokens, mask = masked.vocabulary.tokens, masked.vocabulary.special["<mask>"]
    texts, gaps = [], []
    for prompt in PROMPTS:
        before, after = (each.format(description) for each in prompt)
        opening = tokens(before[0].upper() + before[1:])[-MOST_TOKENS:]
        texts.append([*opening, mask, *tokens(after)[:MOST_TOKENS]])
        gaps.append(len(opening))
    (whole, words), size = token_words(masked), len(description_table().words)
    odds = np.exp(masked.run(texts, gaps)[1][:, whole] - UNLIKELY)
    return np.mean([np.log1p(np.bincount(words, each, size)) for each in odds], axis=0)
