"""A map of a whole vocabulary, in themes."""
