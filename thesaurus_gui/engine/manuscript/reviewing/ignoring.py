"""Finds what an ignore list names in a text, in whatever form the writer typed it."""

from collections.abc import Container, Iterable

import numpy as np

from ...model.model import Model
from .phrases import Phrase
from .tokens import Role, TextTokens


def ignored_lemmas(
    model: Model, tokens: TextTokens, item: TextTokens, listed: Container[str]
) -> set[str]:
    """A listed word means only itself, so that to ignore "feeling" is not to ignore "feel"."""
    if item.text in listed:
        return {item.text}
    lemmas = {model.lexicon.lemmas[unit] for unit in model.lookup.readings(item.text)}
    if len(item.words) == 1:
        found = tokens.readings(item.column("form", item.words)[0], "lemma")
        lemmas |= {tokens.texts[lemma] for lemma in found if " " not in tokens.texts[lemma]}
    return lemmas


def _uses(tokens: TextTokens, item: TextTokens) -> np.ndarray:
    """A row of tokens for each use of a phrase. Punctuation is passed over."""
    words = tokens.words
    starts = np.arange(len(words) - len(item.words) + 1)
    forms, keys = item.column("form", item.words), item.column("key", item.words)
    for step, (form, key) in enumerate(zip(forms, keys, strict=True)):
        # By itself, a word may be tagged otherwise than in the text. So any reading of it will do.
        fits = np.isin(tokens.table["key"], [key, *tokens.readings(form, "key")])
        starts = starts[fits[tokens.types[words[starts + step]]]]
    uses = words[starts[:, None] + np.arange(len(item.words))]
    return uses[tokens.sentences[uses[:, 0]] == tokens.sentences[uses[:, -1]]]


def in_ignored_phrases(tokens: TextTokens, items: Iterable[TextTokens]) -> np.ndarray:
    """For each token, whether it is part of one."""
    is_ignored = np.zeros(len(tokens.types), bool)
    for item in items:
        # A phrasal verb is one word.
        if np.count_nonzero(item.column("role", item.words) != Role.PARTICLE) > 1:
            is_ignored[_uses(tokens, item)] = True
    return is_ignored


def without_ignored(
    phrases: list[Phrase], tokens: TextTokens, is_ignored: np.ndarray
) -> list[Phrase]:
    """A use goes if half its content words are ignored, and a phrase if half its uses go."""
    if not is_ignored.any():
        return phrases
    is_content, left = tokens.roles == Role.CONTENT, []
    content, ignored = (np.append(0, np.cumsum(e)) for e in (is_content, is_content & is_ignored))
    for firsts, lasts in phrases:
        stays = 2 * (ignored[lasts + 1] - ignored[firsts]) < content[lasts + 1] - content[firsts]
        stays |= ~is_ignored[firsts] & (content[lasts + 1] == content[firsts])
        if 2 * stays.sum() > len(stays):
            left.append(Phrase(firsts[stays], lasts[stays]))
    return left
