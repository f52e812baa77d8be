"""Reads a DOCX file as a manuscript, and writes edits into a copy of it."""
