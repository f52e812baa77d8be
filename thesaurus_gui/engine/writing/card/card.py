"""The word card: what a word means, how it is used, and how it differs from another."""

from dataclasses import dataclass

from ...base.errors import ThesaurusError
from ...reference.definitions import Gloss
from ...reference.english import english_reference
from ...reference.english_senses import nearest_sense, sense_gloss, sense_shares
from ...reference.listings import ReferenceSense
from ...words.word import Word
from ..sources import Target, WordSources
from .collocates import commonest, shown, telling
from .company import ADJECTIVES, VERBS, Company
from .examples import corpus_examples, with_word
from .labels import labels_of, usage_for
from .prepositions import prepositions

MOST_COLLOCATES, MOST_OF_KIND, MOST_TELLING = 12, 8, 8

Words = tuple[str, ...]


@dataclass(frozen=True)
class WordCard:
    """What a writer needs to know of one word. Each list has the best first, and may be empty."""

    word: str
    pos: str
    definition: str | None  # Of the sense that is meant.
    labels: Words  # Such as "informal", in that sense.
    examples: Words
    prepositions: Words
    collocates: Words = ()  # In all senses. They include `verbs` and `adjectives`.
    more_than: Words = ()  # What goes with it far more than with the other word.
    less_than: Words = ()  # What goes with the other word far more.
    verbs: Words = ()  # Those that take a noun as their object.
    adjectives: Words = ()  # Those that describe a noun.


def _has_sense(sources: WordSources, word: Word, sense: int) -> bool:
    return sense in sense_shares(sources.english.listed_lemma(word.word, word.pos), word.pos)


def _by_pos(readings: list[Word]) -> dict[str, Word]:
    """Of two readings in one part of speech, the first is what was typed: "saw", and not "see"."""
    found: dict[str, Word] = {}
    for word in readings:
        found.setdefault(word.pos, word)
    return found


def _readings(
    sources: WordSources, text: str, instead_of: str, sense: int | None
) -> tuple[Target, Target | None]:
    """The likeliest readings of the two words that have the same part of speech."""
    own = sources.readings(text)
    if sense is not None:
        own = [each for each in own if _has_sense(sources, each, sense)] or own
    others = _by_pos(sources.readings(instead_of)) if instead_of.strip() else {}
    if not (shared := [word for pos, word in _by_pos(own).items() if pos in others]):
        return sources.target_of(own[0]), None
    # The word's own usual part of speech counts for more than the other's.
    word = max(shared, key=lambda each: (each.count + 1) ** 2 * (others[each.pos].count + 1))
    return sources.target_of(word), sources.target_of(others[word.pos])


def _listed_sense(target: Target, other: Target | None, sense: int | None) -> ReferenceSense | None:
    """In a MyThes file, it is the first meaning that has the other word."""
    senses, links = target.listing.senses, target.listing.links
    if senses and senses[0].key >= 0:
        return next((each for each in senses if each.key == sense), None)
    linked = (link.sense for link in links if other and link.word.lower() == other.word.word)
    return senses[next(linked, 0)] if senses else None


def _sense_and_labels(
    sources: WordSources, target: Target, other: Target | None, sense: int | None
) -> tuple[int | None, tuple[str, ...]]:
    word, pos = target.word.word, target.word.pos
    if sense is None and other:
        labels, sense = usage_for(sources, word, other, None, is_linked=True)
        return sense, labels
    if sources.is_english:
        lemma = sources.english.listed_lemma(word, pos)
        # Another spelling of the word may not have the very sense.
        sense = nearest_sense(lemma, pos, {} if sense is None else {sense: 1})
    return sense, labels_of(sources, word, pos, sense)


def _gloss(sources: WordSources, target: Target, listed: ReferenceSense | None) -> Gloss | None:
    if listed is None:
        return None
    if listed.key >= 0:
        return sense_gloss(target.lemma, target.word.pos, listed.key)
    definition = sources.reference.definition(target.lemma, target.word.pos, listed.number)
    return Gloss(definition) if definition else None


def _unit(sources: WordSources, target: Target) -> int | None:
    """That of a headword, or of a rarer word whose uses can be read."""
    if target.unit is None and target.word.count and sources.model.has_text:
        return sources.model.lookup.unit_named(target.word.key)
    return target.unit


def _examples(
    sources: WordSources, target: Target, listed: ReferenceSense | None, gloss: Gloss | None
) -> tuple[str, ...]:
    found = with_word(gloss.examples, target.lemma, target.word.pos) if gloss else []
    if sources.model.has_text and (unit := _unit(sources, target)) is not None:
        found += corpus_examples(sources, unit, listed.clues if listed else ())
    return tuple(found)


def _collocates(sources: WordSources, target: Target, company: Company) -> dict[str, Words]:
    """These fields of the card."""
    pos, own = target.word.pos, (target.word.word, target.lemma)
    verbs, adjectives = (
        shown(sources, company.collocates(kinds).typical(), MOST_OF_KIND, own, kinds == VERBS)
        if pos == "n"
        else ()
        for kinds in (VERBS, ADJECTIVES)
    )
    every = shown(sources, commonest(company, pos), MOST_COLLOCATES, own) + verbs + adjectives
    return {"collocates": tuple(dict.fromkeys(every)), "verbs": verbs, "adjectives": adjectives}


def _differences(
    sources: WordSources, target: Target, company: Company, other: Target
) -> dict[str, Words]:
    """These fields of the card."""
    if (unit := _unit(sources, other)) is None or unit == _unit(sources, target):
        return {}
    theirs, pos = Company(sources.model, unit), target.word.pos
    both = target.word.word, target.lemma, other.word.word, other.lemma
    more = shown(sources, telling(company, theirs, pos), MOST_TELLING, both)
    less = shown(sources, telling(theirs, company, pos), MOST_TELLING, both + more)
    return {"more_than": more, "less_than": less}


def card(sources: WordSources, text: str, instead_of: str, sense: int | None) -> WordCard:
    if sense is not None and not (sources.is_english and english_reference().vectors.has(sense)):
        raise ThesaurusError(f"There is no sense {sense}. Give that of a listed word, or none.")
    target, other = _readings(sources, text, instead_of, sense)
    sense, labels = _sense_and_labels(sources, target, other, sense)
    listed = _listed_sense(target, other, sense)
    gloss = _gloss(sources, target, listed)
    company, counted = None, dict[str, Words]()
    if (unit := _unit(sources, target)) is not None:
        company = Company(sources.model, unit)
        counted |= _collocates(sources, target, company)
        counted |= _differences(sources, target, company, other) if other else {}
    return WordCard(
        target.word.display,
        target.word.pos,
        gloss.definition if gloss else None,
        labels,
        _examples(sources, target, listed, gloss),
        prepositions(sources, target.word, company),
        **counted,
    )
