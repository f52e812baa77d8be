"""Defaults that `Thesaurus` shows in its signatures, before it has imported their tools."""

USUAL_ATLAS = 3_000  # words
SAMPLE = 1_000  # How many of a word's lines are sorted into senses.
PSEUDO_WORD_MEASURES = ("avg-kl", "l1", "kl", "confusion")
