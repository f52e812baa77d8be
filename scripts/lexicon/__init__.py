"""Makes resources/english/lexicon: today's words, and a vector for each sense."""
