"""Builds a stored thesaurus from the user's files.

The documents are divided into shards. Workers analyse the shards independently, and the results
are then merged into one corpus and one lexicon.
"""
