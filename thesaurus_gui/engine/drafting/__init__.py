"""Drafts an entry from a word's senses and choices."""
