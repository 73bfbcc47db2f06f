"""One module for each scholarly service."""
