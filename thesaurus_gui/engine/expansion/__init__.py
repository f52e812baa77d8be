"""Adds synonyms to a search query."""
