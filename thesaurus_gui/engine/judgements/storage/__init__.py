"""Entries on disk: the SQLite file, its undo history and backups, and the exchange file."""
