"""Counts the contexts in which each word occurs, as a table of words by contexts."""
