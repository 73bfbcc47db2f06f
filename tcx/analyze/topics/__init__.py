"""Find what titles are about: names, phrases and lexicon concepts."""
