"""Each paper as a problem, methods, an evaluation and blind spots."""
