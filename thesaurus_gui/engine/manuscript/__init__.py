"""A writer's own text, and its files."""
