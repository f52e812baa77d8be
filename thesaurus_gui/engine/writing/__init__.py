"""A writer's other words: replacements in a sentence, and choices by sense."""
