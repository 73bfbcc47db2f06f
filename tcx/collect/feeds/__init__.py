"""Feeds of every syntax, read into one model."""
