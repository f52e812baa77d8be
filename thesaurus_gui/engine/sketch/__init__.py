"""A word's strongest contexts, alone or beside another word's or another corpus's."""
