"""Finds the neighbours that are likely to be opposites."""
