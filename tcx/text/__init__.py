"""Decoding, dates, tokens and URLs."""
