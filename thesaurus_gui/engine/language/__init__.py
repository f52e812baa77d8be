"""What differs by language. `Language` loads it from resources/; English also has rules here."""
