"""A writer's own text: its files, and the words that it overuses or repeats."""
