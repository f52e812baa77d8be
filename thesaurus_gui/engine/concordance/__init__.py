"""From a query to places in the corpus, and from places to lines of text."""
