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


@dataclass(frozen=True)
class WordCard:
    """What a writer needs to know of one word. Each list has the best first, and may be empty."""

    word: str
    pos: str
    definition: str | None  # Of the sense that is meant.
    labels: tuple[str, ...]  # Such as "informal", in that sense.
    examples: tuple[str, ...]
    prepositions: tuple[str, ...]
    collocates: tuple[str, ...]  # In all senses. They include `verbs` and `adjectives`.
    more_than: tuple[str, ...]  # What goes with it far more than with the other word.
    less_than: tuple[str, ...]  # What goes with the other word far more.
    verbs: tuple[str, ...]  # Those that take a noun as their object.
    adjectives: tuple[str, ...]  # Those that describe a noun.


def _has_sense(sources: WordSources, word: Word, sense: int) -> bool:
    return sense in sense_shares(sources.english.listed_lemma(word.word, word.pos), word.pos)


def _by_pos(readings: list[Word]) -> dict[str, Word]:
    """Of two readings in one part of speech, the first is what was typed: "saw", and not "see"."""
    return {word.pos: word for word in reversed(readings)}


def _readings(
    sources: WordSources, text: str, instead_of: str, sense: int | None
) -> tuple[Target, Target | None]:
    """The likeliest readings of the two words that have the same part of speech."""
    own = sources.readings(text)
    if sense is not None:
        own = [each for each in own if _has_sense(sources, each, sense)] or own
    others = _by_pos(sources.readings(instead_of)) if instead_of.strip() else {}
    if not (
        shared := [each for each in own if each.pos in others and each is _by_pos(own)[each.pos]]
    ):
        return sources.target_of(own[0]), None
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


def _examples(
    sources: WordSources, target: Target, listed: ReferenceSense | None, gloss: Gloss | None
) -> tuple[str, ...]:
    model = sources.model
    found = with_word(gloss.examples, target.lemma, target.word.pos) if gloss else []
    unit = model.lookup.unit_named(target.word.key) if target.word.count else None
    if unit is not None and model.has_text:
        found += corpus_examples(sources, unit, listed.clues if listed else ())
    return tuple(found)


def card(sources: WordSources, text: str, instead_of: str, sense: int | None) -> WordCard:
    if sense is not None and not (sources.is_english and english_reference().vectors.has(sense)):
        raise ThesaurusError(f"There is no sense {sense}. Give that of a listed word, or none.")
    target, other = _readings(sources, text, instead_of, sense)
    word, pos = target.word, target.word.pos
    sense, labels = _sense_and_labels(sources, target, other, sense)
    listed = _listed_sense(target, other, sense)
    gloss = _gloss(sources, target, listed)

    company = None if target.unit is None else Company(sources.model, target.unit)
    own = word.word, target.lemma
    collocates = verbs = adjectives = more = less = tuple[str, ...]()
    if company:
        if pos == "n":
            verbs = shown(sources, company.collocates(VERBS).typical(), MOST_OF_KIND, own, True)
            adjectives = shown(sources, company.collocates(ADJECTIVES).typical(), MOST_OF_KIND, own)
        collocates = shown(sources, commonest(company, pos), MOST_COLLOCATES, own)
        collocates = tuple(dict.fromkeys(collocates + verbs + adjectives))
    if company and other and other.unit not in (None, target.unit):
        assert other.unit is not None
        theirs, both = Company(sources.model, other.unit), (*own, other.word.word, other.lemma)
        more = shown(sources, telling(company, theirs, pos), MOST_TELLING, both)
        less = shown(sources, telling(theirs, company, pos), MOST_TELLING, both + more)
    lemma = sources.english.listed_lemma(word.word, pos) if sources.is_english else target.lemma
    return WordCard(
        word.display,
        pos,
        gloss.definition if gloss else None,
        labels,
        _examples(sources, target, listed, gloss),
        prepositions(sources, lemma, pos, company),
        collocates,
        more,
        less,
        verbs,
        adjectives,
    )
