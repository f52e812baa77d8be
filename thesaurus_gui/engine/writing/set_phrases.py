"""The idiom or connective that a word of a sentence is part of."""

from ..language.tags import POS_OF_TAG
from ..model.pasted import Pasted
from ..store.lexicon import FUNCTION
from ..words.word import Word
from .sources import WordSources
from .word_classes import Around

LONGEST_PHRASE = 7  # tokens
SET_PHRASE_USES = 5  # A phrase with fewer uses in WordNet is often meant word by word.
_PREPOSITIONS = ("at ", "by ", "for ", "in ", "of ", "on ")
_LINKING_VERBS = ("be", "feel", "seem", "look", "get", "remain", "become")


def _is_predicate(around: Around) -> bool:
    verb = around.follows("([BVvng])R*")
    return bool(verb and around.before.lemmas[verb.start(1)] in _LINKING_VERBS)


def _is_set_phrase(sources: WordSources, pasted: Pasted, first: int, last: int) -> bool:
    text = " ".join(pasted.forms[first : last + 1]).lower().replace(" '", "'")
    for lemma, pos in sources.reference_readings(text):
        standing, around = sources.reference.standing(lemma, pos), Around(pasted, first, last)
        is_usual = text.startswith(_PREPOSITIONS) and standing.uses >= SET_PHRASE_USES
        # Before these, the phrase is part of another: "at last night's party".
        goes_on = pasted.tags[last + 1] in ("NN", "NNS", "POS") or pasted.forms[last + 1] == "of"
        if pos == "r" and (is_usual or standing.is_ours) and not goes_on:
            return True
        if standing.is_ours and (
            pos in "xn"
            or (pos == "a" and _is_predicate(around))  # One can eat a piece of cake.
            # A verb alone has more replacements, and they bring their own prepositions.
            or (pos == "v" and not (last == first + 1 and pasted.names[last].endswith(FUNCTION)))
        ):
            return True
    return False


def phrase_around(sources: WordSources, pasted: Pasted, token: int) -> tuple[int, int]:
    """The first and last token of the longest set phrase that has this one, or else this one."""
    for length in range(LONGEST_PHRASE, 1, -1):
        for first in range(
            max(token - length + 1, 1), min(token, len(pasted.forms) - length - 1) + 1
        ):
            last = first + length - 1
            if all(pasted.forms[first : last + 1]) and _is_set_phrase(sources, pasted, first, last):
                return first, last
    return token, token


def phrase_at(
    sources: WordSources, pasted: Pasted, first: int, last: int, text: str
) -> Word | None:
    """The phrase in the part of speech that suits its place. None if the reference lacks it."""
    around = Around(pasted, first, last)
    liked = [POS_OF_TAG.get(pasted.tags[token]) for token in (first, last)]
    if text.lower().startswith(_PREPOSITIONS):
        liked = ["r"]  # "In time" is an adverb, though it ends in a noun.
    liked = ["a"] * _is_predicate(around) + ["x"] * bool(around.precedes("[DNJ#SOPg]")) + liked
    readings = sources.reference_readings(text)
    ordered = [each for pos in liked for each in readings if each[1] == pos] + readings
    return sources.word_named(*ordered[0]) if ordered else None
