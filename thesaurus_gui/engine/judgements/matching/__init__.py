"""Matches typed words, and the words of entries, with those of the corpus."""
