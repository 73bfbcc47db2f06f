"""Choices among alternatives, on several criteria."""
