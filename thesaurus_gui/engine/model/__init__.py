"""One open thesaurus: its words, its tables and its cache."""
