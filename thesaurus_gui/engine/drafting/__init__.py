"""Drafts an entry from the senses that a word's lines show, or else from the reference."""
