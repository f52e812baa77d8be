"""Other words for a word, and the writer's own text."""
