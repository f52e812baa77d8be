"""What differs by language: tags, spelling, stop words, lemmas and inflections."""
