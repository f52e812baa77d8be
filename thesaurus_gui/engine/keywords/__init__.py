"""What a corpus or subcorpus uses most, and what it uses more than another does."""
