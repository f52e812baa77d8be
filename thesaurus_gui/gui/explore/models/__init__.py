"""This job's state, and the engine's results as rows."""
