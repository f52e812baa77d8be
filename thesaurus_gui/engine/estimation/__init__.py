"""Guesses where the corpus has too little: unseen pairs, and rare or new words."""
