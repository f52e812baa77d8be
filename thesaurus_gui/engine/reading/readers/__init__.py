"""One small module for each format. A reader takes an open `File`, and yields its `parts`."""
