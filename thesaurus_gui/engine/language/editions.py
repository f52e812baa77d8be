"""The editions of the rules that turn text into words, and what each edition does.

A thesaurus is analysed by the edition it was built with, so that added texts and pasted sentences
get the same words. An edition therefore never changes: new behaviour needs a new one, and a switch.
"""

from dataclasses import dataclass


def _since(first: int) -> property:
    """A switch that is on in edition `first` and in all later ones."""
    return property(lambda edition: edition.number >= first)


@dataclass(frozen=True)
class Edition:
    number: int

    corrects_english_tokens = _since(2)  # "lov'd" and "@name" are one token each.
    corrects_english_tags = _since(2)  # Irregular pasts, particles and surnames.
    joins_phrasal_verbs = _since(2)
    keeps_words_with_digits = _since(2)  # "3D" and "mp3" are nouns, and not numbers.
    has_revised_grammar = _since(2)  # Otherwise it is relations-1.grammar.
    uses_language_folders = _since(2)  # Otherwise edition-1.toml has all but English.
    lists_stop_verbs_apart = _since(2)  # Outside English, a verb is a stop word only as "lemma/v".
    ranks_readings_by_capital = _since(2)  # Typed in German, "Leben" means the noun.
    unifies_spellings = _since(3)  # "Schloß" and "Schloss" are one word.
    knows_uninflected_nouns = _since(3)  # The lemma of "mœurs" is "mœurs".
    corrects_english_adjectives = _since(3)  # Those that the tagger takes for nouns.
    joins_gender_forms = _since(3)  # "Lehrer*innen" is one token.
    finds_opening_verbs = _since(3)  # The tagger takes them for nouns, because of the capital.
    corrects_false_verbs = _since(3)  # "inquiet" is no verb, in spite of its ending.
    has_revised_lemmas = _since(3)  # A user's entries may have those of `BEFORE_REVISED_LEMMAS`.


LATEST_EDITION, BEFORE_REVISED_LEMMAS = Edition(3), Edition(2)
