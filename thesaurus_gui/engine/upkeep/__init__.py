"""Looks after a stored thesaurus: checks it for damage, and brings it to today's format."""
