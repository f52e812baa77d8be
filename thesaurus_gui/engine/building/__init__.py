"""Sources to a stored thesaurus: a map over shards, then a merge."""
