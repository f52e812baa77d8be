"""The steps of scripts/train_tagger.py."""
