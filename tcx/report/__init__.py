"""Render a round's files from its data. Pure."""
