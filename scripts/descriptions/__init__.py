"""Makes resources/english/descriptions.npz: what `words_for` compares a description with."""
