"""Mends the English tagger's commonest errors, where the words around leave no doubt."""

from ..language.spelling import fold
from ..model.model import Model
from ..model.named_contexts import uses_after
from ..model.pasted import Pasted
from .word_classes import FINITE, Around, grammar_words

# What can come after a noun phrase, but not between an adjective and its noun.
_PHRASE_END = r"$|[IkKTWSPVHBM.]|[,C](?![JRng])|R+(?![JRng])|[ng][DIkO]"


def _is_noun(around: Around) -> bool:
    """As in "a flat above the bakery"."""
    opening = around.follows("D(?:R?J)*")
    has_article = opening and around.before.words[opening.start()] in grammar_words()["article"]
    is_adjective = around.previous == "little" or around.after.word(0) in ("back", "home")
    return bool(has_article and around.precedes(_PHRASE_END)) and not is_adjective


def _is_verb(around: Around, tag: str) -> bool:
    """As in "we could book it", or "the manager books the room"."""
    modal = around.follows("[SPN]R*(M)R*")
    if around.follows("SR*") and not around.follows(f"{FINITE}R*SR*"):
        return not around.precedes(f"R*{FINITE}|N*$") and not around.follows(f"{FINITE}.*CSR*")
    if modal and around.before.tags[modal.start(1)] == "MD":
        return not around.precedes("[,R]*[vHB]")
    if around.has_verb or tag not in ("NN", "NNS"):
        return False
    return bool(around.follows("^|[NP]R*") and around.precedes("[DOP]"))


def _is_adjective(model: Model, pasted: Pasted, token: int) -> bool:
    """Whether the corpus has it more often as an adjective before this noun: "a light lunch"."""
    lookup, noun = model.lookup, int(pasted.stream.units[token + 1])
    units = [lookup.headwords_named(pos).get(fold(pasted.forms[token])) for pos in "an"]
    if units[0] is None or not 0 <= noun < model.lexicon.headwords:
        return False
    adjectives, nouns = (0 if unit is None else uses_after(model, noun, [unit]) for unit in units)
    return adjectives > nouns


def mended_pos(model: Model, pasted: Pasted, token: int) -> str | None:
    """The part of speech that a word must have in place of its tag's. None if the tag may do."""
    around, tag = Around(pasted, token, token), pasted.tags[token]
    if tag in ("JJ", "VB", "VBP", "VBZ") and _is_noun(around):
        return "n"
    if tag in ("JJ", "NN", "NNS") and _is_verb(around, tag):
        return "v"
    if tag == "NN" and around.previous in grammar_words()["degree"] and around.follows("BR+"):
        return "a"
    if tag == "NN" and around.precedes("N") and _is_adjective(model, pasted, token):
        return "a"
    return None
