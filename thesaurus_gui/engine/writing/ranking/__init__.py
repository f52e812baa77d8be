"""Finds the candidates for a word, scores them, and says why."""
