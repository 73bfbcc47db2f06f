"""The sentence model: download it, prepare it, and turn texts into vectors."""
