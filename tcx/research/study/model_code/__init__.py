"""Tasks whose code a model writes."""
