"""From a question to a curated reading list."""
