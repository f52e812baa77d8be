"""Gives labelled words the tags that our tagger is to learn."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from thesaurus_gui.engine.language.tags import SUBTAGS, TAG_IDS

from .dictionary import Dictionary
from .labelling import Sentence, Word

# Where the model and the treebank disagree on a word so often and so regularly, it is a difference
# of convention, and the treebank's tag is taken.
FEWEST_DISAGREEMENTS, REGULAR_SHARE = 3, 0.7
_VERB_TAGS = ("VERB", "VERB:Inf", "VERB:Part", "VERB:Ger")


def retagged(sentences: list[Sentence], by_own_tag: Mapping[str, str]) -> list[Sentence]:
    """With our subtags, such as VERB:Inf, and the tags that `by_own_tag` gives."""

    def tag_of(word: Word) -> str:
        if word.own_tag in by_own_tag:
            return by_own_tag[word.own_tag]
        form = re.search(r"VerbForm=(\w+)", word.features)
        subtag = f"{word.tag}:{form[1]}" if form else ""
        return subtag if subtag in SUBTAGS else word.tag if word.tag in TAG_IDS else "X"

    changed = {word: word._replace(tag=tag_of(word)) for word in _distinct(sentences)}
    return _replaced(sentences, changed)


def in_convention_of(
    gold: list[Sentence], gold_by_model: list[Sentence], sentences: list[Sentence]
) -> list[Sentence]:
    """`gold_by_model` has the model's labels for the treebank's sentences."""
    right_tags: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for theirs, ours in zip(gold, gold_by_model, strict=True):
        for right, word in zip(theirs, ours, strict=True):
            right_tags[word.form, word.tag][right.tag] += 1
    changed = {}
    for word in _distinct(sentences):
        if tags := right_tags.get((word.form, word.tag)):
            [(tag, count)] = tags.most_common(1)
            if count >= max(FEWEST_DISAGREEMENTS, REGULAR_SHARE * tags.total()):
                changed[word] = word._replace(tag=tag)
    return _replaced(sentences, changed)


class Mender:
    """Mends what a model that learnt from newspapers gets wrong in novels and in dialogue.

    docs/maintainers/training.md explains the entries of `recipe`, the language's training.toml.
    """

    def __init__(self, sentences: list[Sentence], dictionary: Dictionary, recipe: dict[str, Any]):
        self._sentences, self._dictionary = sentences, dictionary
        self._uses = Counter(word[:2] for sentence in sentences for word in sentence)
        self._spellings = {form for form, _ in self._uses}
        self._fixed = {
            w: tag for tag, each in recipe.get("words", {}).items() for w in each.split()
        }
        self._finite_ending = re.compile(recipe.get("finite_endings", "(?!)"))
        self._before_verbs = set(recipe.get("before_verbs", "").split())
        self._after_verbs = set(recipe.get("after_verbs", "").split())
        # By a word, and the word or the tag before it.
        self._in_context = {
            (before, word): rule["tag"]
            for rule in recipe.get("contexts", ())
            for before in rule["after"].split()
            for word in rule["words"].split()
        }

    def mended(self) -> list[Sentence]:
        changed = {word: _with_tag(word, self._tag_of(word)) for word in _distinct(self._sentences)}
        sentences = _replaced(self._sentences, changed)
        for sentence in sentences:
            for at in range(len(sentence) - 1):
                first, second = sentence[at : at + 2]
                if first.form.lower() in self._before_verbs and self._may_be_missed_verb(second):
                    sentence[at + 1] = _with_tag(second, "VERB")
                elif second.form in self._after_verbs and self._may_be_missed_verb(first):
                    sentence[at] = _with_tag(first, "VERB")
                elif tag := self._tag_after(first, second):
                    sentence[at + 1] = _with_tag(second, tag)
                elif second.tag == "ADP" and first.tag == "ADJ" and "=Part" in first.features:
                    # The treebanks take the participle of "situado en" for a verb.
                    sentence[at] = first._replace(tag="VERB:Part")
        return sentences

    def _tag_after(self, first: Word, second: Word) -> str:
        tags = (
            self._in_context.get((each, second.form)) for each in (first.tag, first.form.lower())
        )
        return next(filter(None, tags), "")

    def _may_be_missed_verb(self, word: Word) -> bool:
        return word.tag in ("NOUN", "ADJ", "PROPN", "X") and word.form[1:].islower()

    def _tag_of(self, word: Word) -> str:
        form, dictionary = word.form.lower(), self._dictionary
        if form in self._fixed or form.isdigit():
            return self._fixed.get(form, "NUM")
        has_capital_only = form not in self._spellings
        # "Dámelo" has a stress mark that shows its pronouns, and the name "Marcelo" has none.
        if (host := dictionary.host(form)) and word.tag != "AUX":
            is_stressed = not form.startswith(host) or not host.isascii()
            if is_stressed or not (has_capital_only or dictionary.lemma(form, "NOUN")):
                return max(_VERB_TAGS, key=lambda tag: self._uses[host, tag])
        is_verb_form = dictionary.lemma(form, "VERB") in dictionary.verbs
        if word.tag in _VERB_TAGS:
            is_name = has_capital_only and not is_verb_form and self._uses[word.form, "PROPN"]
            return "PROPN" if is_name else word.tag
        if is_verb_form and not has_capital_only and self._finite_ending.search(form):
            # A noun that is spelt like a verb form shows itself by having both numbers.
            others = (form.removesuffix("s") if form.endswith("s") else f"{form}s", "NOUN")
            if self._may_be_missed_verb(word) and not self._uses[others]:
                return "VERB"
        return word.tag


def _with_tag(word: Word, tag: str) -> Word:
    """The model's lemma and features belong to its own tag, and are dropped with that."""
    return word if tag == word.tag else Word(word.form, tag, "", word.form, "")


def _distinct(sentences: list[Sentence]) -> set[Word]:
    return {word for sentence in sentences for word in sentence}


def _replaced(sentences: list[Sentence], changed: Mapping[Word, Word]) -> list[Sentence]:
    return [list(map(changed.get, sentence, sentence)) for sentence in sentences]
