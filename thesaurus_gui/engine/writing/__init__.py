"""A writer's tools: replacements in a sentence, choices by sense, and overused words."""
