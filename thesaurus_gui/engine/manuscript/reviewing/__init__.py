"""The review of a text: what it overuses and repeats, once its markup is left out."""
