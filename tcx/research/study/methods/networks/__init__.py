"""Paths and flows."""
