"""The worklist, the entry and the checks."""
