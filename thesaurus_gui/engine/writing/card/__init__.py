"""What a writer needs to know of one word before choosing it."""
