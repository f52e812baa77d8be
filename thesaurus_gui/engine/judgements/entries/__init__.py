"""Entries as plain data, and the functions that edit, merge and check them."""
