"""Writes a replacement into a sentence, and adjusts the words around it."""
