"""What all jobs share: the open thesaurus, the word, the settings. It has no widgets."""
