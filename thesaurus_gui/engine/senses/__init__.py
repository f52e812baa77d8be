"""Sorts a word's uses and neighbours into senses."""
