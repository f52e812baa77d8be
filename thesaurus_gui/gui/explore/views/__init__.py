"""This job's panes and dialogs."""
