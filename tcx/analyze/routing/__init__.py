"""Which domains an entry belongs to."""
