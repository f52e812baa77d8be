"""Estimates from similar words where data is sparse: unseen pairs, and rare or new words."""
