"""The concordance, subcorpora, word lists and charts."""
