"""The tree of broader and narrower words, and the edits that are made in it."""
