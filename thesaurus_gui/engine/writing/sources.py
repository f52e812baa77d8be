"""The word that is to be replaced, as the corpus and the reference know it."""

import difflib
from dataclasses import dataclass, replace

from ..base.errors import UnknownWord
from ..language.inflection import inflect, tag_of_form
from ..language.lemmas import english_lemma
from ..language.spelling import fold
from ..model.model import Model
from ..reference.listings import Listing, Reference
from ..words.lookup import split_pos
from ..words.word import Word

ANY_FORM = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "RBR"}  # Tags that lead to the lemma.
NEAR_SPELLING = 0.75
RARE_READING = 200  # "Saw" as a noun is listed, but not a tagger's one slip in so many uses.


@dataclass(frozen=True)
class Target:
    word: Word
    unit: int | None  # None unless it is a headword.
    lemma: str  # The reference's spelling. It differs from the word's in a thesaurus of forms.
    listing: Listing


def word_named(model: Model, spelling: str, pos: str) -> Word:
    """Also for a word that the corpus has seldom or never."""
    lemma = fold(spelling)
    if (unit := model.lookup.headwords_named(pos).get(lemma)) is not None:
        return model.lookup.word(unit)
    unit = model.lookup.unit_named(f"{lemma}/{pos}")
    return Word(lemma, pos, 0 if unit is None else int(model.lexicon.counts[unit]), spelling, False)


def english_lemmas(reference: Reference, form: str, pos: str) -> list[str]:
    """Those that the reference has for a form: "gave up" leads to "give up"."""

    def is_known(lemma: str) -> bool:
        return bool(reference.standing(lemma, pos).senses)

    words = form.split(" ")
    head = 0 if pos == "v" else -1
    words[head] = english_lemma(words[head], ANY_FORM[pos], is_known)
    return list(filter(is_known, dict.fromkeys([form, " ".join(words)])))


def in_form_of(word: Word, lemma: str, listing: Listing) -> Listing:
    """The listing with each of its words inflected as the word is, for a thesaurus of forms."""
    if not (tag := tag_of_form(word.word, lemma, word.pos)):
        return listing
    return Listing(
        tuple(
            replace(
                sense,
                opposites=tuple(inflect(each, tag) for each in sense.opposites),
                remarks={inflect(each, tag): remark for each, remark in sense.remarks.items()},
            )
            for sense in listing.senses
        ),
        tuple(link._replace(word=inflect(link.word, tag)) for link in listing.links),
        {inflect(each, tag): weight for each, weight in listing.near_opposites.items()},
        frozenset(inflect(each, tag) for each in listing.offensive),
    )


def target_of(model: Model, reference: Reference, word: Word) -> Target:
    settings, lemma = model.manifest.settings, word.word
    if settings.unit == "form" and settings.analysed_as.is_english and word.pos in ANY_FORM:
        lemma = (english_lemmas(reference, lemma, word.pos) or [lemma])[-1]
    # WordNet's table leaves out people and places, so all it knows of "Paris" is a plant.
    is_name = word.is_name and reference.source == "wordnet"
    is_unlisted = is_name and not reference.standing(lemma, word.pos).uses
    listing = Listing() if is_unlisted else reference.listing(lemma, word.pos)
    if lemma != word.word:
        listing = in_form_of(word, lemma, listing)
    return Target(word, model.lookup.headwords_named(word.pos).get(word.word), lemma, listing)


def reference_readings(model: Model, reference: Reference, text: str) -> list[tuple[str, str]]:
    """The lemmas and parts of speech that the reference has for typed text, commonest first."""
    settings, (form, wanted) = model.manifest.settings, split_pos(text)
    if not form:
        return []
    found = [(form, pos) for pos in reference.parts_of_speech(form)]
    if settings.analysed_as.is_english:
        found += [(each, pos) for pos in ANY_FORM for each in english_lemmas(reference, form, pos)]
    else:
        lemma = settings.written_in.plain_lemma(form)
        found += [(lemma, pos) for pos in reference.parts_of_speech(lemma)]
    if settings.unit == "form":
        found = [(form, pos) for _, pos in found]
    if form in settings.written_in.stop_words and reference.source == "wordnet":
        found = [each for each in found if reference.standing(*each).uses]  # "It" is not "IT".
    found.sort(key=lambda each: -reference.standing(*each).uses)
    if model.lexicon.headwords and model.lookup.word(0).pos == "x":
        found = [(lemma, "x") for lemma, _ in found]
    return [each for each in dict.fromkeys(found) if wanted in ("", each[1])]


def targets_for(model: Model, reference: Reference, text: str) -> list[Target]:
    """All that typed text may mean, the likeliest first. Raises `UnknownWord` if nothing."""
    words = [model.lookup.word(unit) for unit in model.lookup.readings(text)]
    listed = [word_named(model, *each) for each in reference_readings(model, reference, text)]
    if not words and not listed:
        raise unknown_word(model, reference, text)
    if listed:
        # Where the reference knows the word, what it lacks is mostly a name or a tagger's slip.
        words = [each for each in words if each in listed or each is words[0]]
    most = max(each.count for each in words + listed if each.word == (words + listed)[0].word)
    typed = split_pos(text)[0]
    usual = [w for w in words + listed if w.word == typed or w.count * RARE_READING >= most]
    return [target_of(model, reference, word) for word in dict.fromkeys(usual or words + listed)]


def unknown_word(model: Model, reference: Reference, text: str) -> UnknownWord:
    """The corpus's own account of the word, unless it is that neither source has it."""
    error, word = model.lookup.unknown(text), split_pos(text)[0]
    if not (known := reference.words()) or "function word" in error.problem:
        return error
    alike = {each for each in known if each[:1] == word[:1] and abs(len(each) - len(word)) <= 2}
    alike.discard(word)
    near = error.suggestions or tuple(difflib.get_close_matches(word, alike, 5, NEAR_SPELLING))
    problem = f"No other words are known for '{text}'."
    hint = f"Did you mean: {', '.join(near)}?" if near else "Check its spelling."
    return UnknownWord(f"{problem} {hint}", near, problem)
