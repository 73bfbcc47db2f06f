"""Stage 4: the paper."""
