"""What a user chooses for a build. The manifest stores it, and every stage reads it."""
