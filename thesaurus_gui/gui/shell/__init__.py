"""The window around the jobs. It is handed a list of them, and names none."""
