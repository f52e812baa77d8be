"""The words of a writer's sentence, and what each stands for in the corpus or the reference."""

from dataclasses import dataclass

from ..language.tags import POS_OF_TAG
from ..model.pasted import Pasted
from ..store.lexicon import FUNCTION
from ..words.lookup import Lookup
from ..words.word import Word
from .plain_text import for_tagging
from .retagging import mended_pos
from .sources import WordSources

_GRAMMAR_WORDS = ("be", "not", "there")  # A reference lists them, but nothing replaces them.
_AUXILIARIES = {"have": "VBN", "do": "VB"}  # With the tag of the verb that follows them.
# A reading that the reference lacks is taken for a tagger's error, if one that the reference has
# is this many times commoner.
MISTAGGED_RATIO = 5


@dataclass(frozen=True)
class SentenceWord:
    """A word of a sentence, with its character offsets."""

    text: str
    start: int
    end: int
    word: Word | None  # None unless it is a headword.
    is_known: bool  # Whether the corpus or the reference has it, so that `suggest` answers.


def analysed(sources: WordSources, sentence: str) -> Pasted:
    return Pasted(sources.model, for_tagging(sentence) if sources.is_english else sentence)


def word_spans(pasted: Pasted) -> dict[int, tuple[int, int]]:
    """The offsets of each token that is a word. A term is listed under its last token."""
    return {
        token: pasted.spans[token]
        for token, (form, unit) in enumerate(zip(pasted.forms, pasted.stream.units, strict=True))
        if unit >= 0 and any(map(str.isalnum, form))
    }


def _headword_at(lookup: Lookup, pasted: Pasted, token: int) -> Word | None:
    """If the token's tag gives no headword, any reading of its spelling is taken."""
    unit = int(pasted.stream.units[token])
    if unit < lookup.lexicon.headwords:
        return lookup.word(unit)
    if pasted.names[token].endswith(f"/{FUNCTION}") or " " in pasted.names[token]:
        return None
    return next(map(lookup.word, lookup.readings(pasted.forms[token])), None)


def _is_predicate(pasted: Pasted, token: int) -> bool:
    """The tagger may take the last word of "the exam was very hard" for an adverb."""
    before = token - 1
    while pasted.tags[before] == "RB":
        before -= 1
    follows_copula = pasted.names[before][:-2] in ("be", "seem")
    is_last = pasted.tags[token + 1] in (".", ",", ":", "", "CC", "TO")
    return follows_copula and is_last and not pasted.forms[token].endswith("ly")


def _tagged_pos(pasted: Pasted, token: int) -> str | None:
    """A stop word such as "very" has a part of speech too. An auxiliary has none."""
    lemma, pos = pasted.names[token][:-2], pasted.names[token][-1]
    if pos != FUNCTION:
        return "a" if pos == "r" and _is_predicate(pasted, token) else pos
    if lemma in _GRAMMAR_WORDS or _AUXILIARIES.get(lemma) in pasted.tags[token + 1 : token + 4]:
        return None
    return POS_OF_TAG.get(pasted.tags[token]) if pasted.tags[token] else None


def _retagged(sources: WordSources, pasted: Pasted, token: int) -> Word | None:
    """The word in the part of speech that its place needs, if the tagger gave it another."""
    is_content = not pasted.names[token].endswith(f"/{FUNCTION}") and " " not in pasted.names[token]
    if is_content and (pos := mended_pos(sources.model, pasted, token)):
        readings = sources.reference_readings(f"{pasted.forms[token]}/{pos}")
        if readings:
            return sources.word_named(*readings[0])
    return None


def _connective(sources: WordSources, pasted: Pasted, token: int) -> Word | None:
    """A function word that our own lists have, such as "because"."""
    form = pasted.forms[token].lower()
    listed = (pos for pos in "xr" if sources.reference.standing(form, pos).is_ours)
    pos = next((pos for pos in listed if pos in sources.reference.parts_of_speech(form)), None)
    return sources.word_named(form, pos) if pos else None


def word_at(sources: WordSources, pasted: Pasted, token: int) -> Word | None:
    """What a token stands for in the corpus or the reference. None if neither knows it."""
    lemma, pos = pasted.names[token][:-2], _tagged_pos(pasted, token)
    headword = _headword_at(sources.model.lookup, pasted, token)
    if pos is None:
        return headword or _connective(sources, pasted, token)
    if retagged := _retagged(sources, pasted, token):
        return retagged
    if sources.reference.standing(lemma, pos).senses:
        return sources.word_named(lemma, pos)
    if pasted.names[token].endswith(f"/{FUNCTION}") or " " in lemma:
        return headword or _connective(sources, pasted, token)
    if not (readings := sources.reference_readings(pasted.forms[token])):
        return headword
    listed = sources.word_named(*max(readings, key=lambda reading: reading[1] == pos))
    return headword if headword and headword.count * MISTAGGED_RATIO > listed.count else listed


def sentence_words(sources: WordSources, sentence: str) -> list[SentenceWord]:
    pasted, words = analysed(sources, sentence), []
    verbs = {particle: verb for verb, particle in pasted.particles.items()}
    for token, (start, end) in word_spans(pasted).items():
        head = verbs.get(token, token)  # A detached particle stands for its phrasal verb.
        word = _headword_at(sources.model.lookup, pasted, head)
        is_known = bool(word or word_at(sources, pasted, head))
        words.append(SentenceWord(sentence[start:end], start, end, word, is_known))
    return words
