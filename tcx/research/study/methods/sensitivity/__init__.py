"""How results move with their parameters."""
