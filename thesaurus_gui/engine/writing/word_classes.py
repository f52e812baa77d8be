"""The words around one word of an English sentence, as letters that patterns can match.

N noun          D determiner   # number       J adjective    R adverb       p particle
S he, they      O him, them    P it, you      I preposition  T to           W who, which
K if, because   k after, as    C and, but     , comma        . other punctuation
H have          B be           M modal, do    V finite verb  v bare verb
n participle    g -ing form
"""

import re
from collections import defaultdict
from functools import cache

from ..language.spelling import fold
from ..language.word_lists import labelled_words
from ..model.pasted import Pasted

_SIMPLE_PHRASE = "(?:D*(?:[#JN]|RJ|J[,C]J|[ng](?=N))*N(?:D[JN]*N)?|[SOP]|D?#|D)"
NOUN_PHRASE = f"(?:{_SIMPLE_PHRASE}(?![N#]))"
FINITE = "[VHBM]"
WIDEST = 30  # tokens on each side

_TAGS_OF_CLASS = {
    "N": "NN NNS NNP NNPS FW",
    "D": "DT PDT PRP$ POS WP$",
    "#": "CD $",
    "J": "JJ JJR JJS HYPH AFX",
    "R": "RB RBR RBS",
    "P": "PRP EX",
    "W": "WDT WP WRB",
    "V": "VBD VBP VBZ",
    **{"p": "RP", "I": "IN", "T": "TO", "C": "CC", ",": ",", "M": "MD"},
    **{"v": "VB", "n": "VBN", "g": "VBG"},
}
_CLASS_OF_TAG = {tag: name for name, tags in _TAGS_OF_CLASS.items() for tag in tags.split()}
# The lists of grammar-words.txt that part a tag's class.
_SUBCLASSES = {
    "P": {"subject": "S", "object": "O"},
    "I": {"subordinator": "K", "preposition-or-subordinator": "k"},
    **{verb: {"be": "B", "have": "H", "do": "M"} for verb in "Vvng"},
    "M": {"have": "H"},  # The tagger cannot tell "she'd" for "she had" from "she would".
}
_QUOTES = ("``", "''")


@cache
def grammar_words() -> dict[str, set[str]]:
    lists = defaultdict(set)
    for word, name in labelled_words("grammar-words", "words"):
        lists[name].add(word)
    return dict(lists)


def _class_of(word: str, tag: str) -> str:
    if word == "to":
        return "T"
    name = _CLASS_OF_TAG.get(tag, ".")
    lists = _SUBCLASSES.get(name, {}).items()
    return next((subclass for each, subclass in lists if word in grammar_words()[each]), name)


class Side:
    """The tokens on one side of a word, within its sentence. Quotation marks are left out."""

    def __init__(self, pasted: Pasted, tokens: list[int]) -> None:
        self.has_quote = any(pasted.tags[at] in _QUOTES for at in tokens)
        self.tokens = [at for at in tokens if pasted.tags[at] not in _QUOTES]
        self.words = [fold(pasted.forms[at]) for at in self.tokens]
        self.lemmas = [pasted.names[at][:-2] for at in self.tokens]
        self.tags = [pasted.tags[at] for at in self.tokens]
        self.classes = "".join(map(_class_of, self.words, self.tags))

    def word(self, at: int) -> str:
        """Empty beyond the sentence's edge."""
        return self.words[at] if 0 <= at < len(self.words) else ""


class Around:
    """Both sides are in the order of the text."""

    def __init__(self, pasted: Pasted, first: int, last: int) -> None:
        start, end = first, last + 1
        while pasted.forms[start - 1] and first - start < WIDEST:
            start -= 1
        while pasted.forms[end] and end - last < WIDEST:
            end += 1
        self.before = Side(pasted, [*range(start, first)])
        self.after = Side(pasted, [*range(last + 1, end)])
        self.previous = self.before.word(len(self.before.words) - 1)

    def follows(self, pattern: str) -> re.Match[str] | None:
        return re.search(f"(?:{pattern})$", self.before.classes)

    def precedes(self, pattern: str) -> re.Match[str] | None:
        return re.match(pattern, self.after.classes)

    @property
    def has_verb(self) -> bool:
        """Whether another word of the sentence is a finite verb."""
        return bool(re.search(FINITE, self.before.classes + self.after.classes))
