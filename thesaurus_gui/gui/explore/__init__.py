"""A word's neighbours, why they are similar, and their map."""
