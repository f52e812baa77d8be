"""The word that will not come: from its description, or from its letters and sounds."""
