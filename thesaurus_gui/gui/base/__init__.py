"""Background tasks, item models and wording, for every package of the window. It has no widgets."""
