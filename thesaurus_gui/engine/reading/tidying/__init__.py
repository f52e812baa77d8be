"""Takes out of a reader's text what the author did not write, and says so in the report."""
