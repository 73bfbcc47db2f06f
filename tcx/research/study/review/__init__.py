"""Stage 3.5: checks of the whole study, and its score."""
