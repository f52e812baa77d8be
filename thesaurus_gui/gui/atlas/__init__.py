"""The Atlas layout: see what is in a corpus, with no word in mind."""
