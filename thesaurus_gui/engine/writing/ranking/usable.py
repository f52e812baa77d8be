"""English words that a reference lists, but that no writer of today would put in a sentence."""

from ...language.lemmas import english_lemma
from ...reference.wordnet import wordnet
from ...words.word import Word

_LIGHT_VERBS = frozenset({"be", "have", "do"})
_PLACEHOLDERS = frozenset({"one's", "oneself", "someone", "somebody", "someone's", "something"})
_ARCHAIC = frozenset(
    {"anon", "aught", "betimes", "ere", "forsooth", "hither", "mayhap", "naught", "nigh", "oft"}
    | {"ofttimes", "oftentimes", "peradventure", "perchance", "shew", "thither", "verily", "withal"}
)
# These can stand wherever another adverb does, so a corpus finds them similar to every adverb.
_GENERAL_ADVERBS = frozenset(
    {"again", "also", "always", "even", "ever", "first", "never", "now", "once", "then", "too"}
)
_DEGREES = ("JJR", "JJS")


def _is_flat_adverb(lemma: str) -> bool:
    """Whether the form in -ly is far more usual, as "quickly" is than the adverb "quick"."""
    own, full = (wordnet().standing(word, "r").uses for word in (lemma, f"{lemma}ly"))
    return full > 2 * own and lemma not in ("near", "high", "close", "late", "deep", "most")


def _verb_of(adjective: str) -> str:
    return english_lemma(adjective, "VERB", lambda verb: bool(wordnet().standing(verb, "v").senses))


def is_usable(lemma: str, target: Word, is_linked: bool) -> bool:
    """`is_linked` says whether the reference leads from the target to the word."""
    words = lemma.split(" ")
    if lemma in _LIGHT_VERBS or lemma in _ARCHAIC or not _PLACEHOLDERS.isdisjoint(words):
        return False
    if target.pos == "v":  # "Give" cannot replace "give up", and "be able" is not inflected.
        return lemma != target.word.split(" ")[0] and words[0] != "be"
    if target.pos == "a" and _verb_of(lemma) == _verb_of(target.word):
        return False  # "Opened" is only a form of "open", and "bored" cannot replace "boring".
    if target.pos == "a" and lemma.endswith(("er", "est")):  # WordNet lists "bigger" as a word.
        plain = {english_lemma(lemma, tag, lambda _: False) for tag in _DEGREES}
        return plain == {lemma} or lemma in ("upper", "utter", "inner", "outer", "latter", "former")
    if target.pos == "r":
        return (is_linked or lemma not in _GENERAL_ADVERBS) and not _is_flat_adverb(lemma)
    return lemma not in (f"{target.word}ing", f"{target.word.removesuffix('e')}ing")
