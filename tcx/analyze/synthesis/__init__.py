"""Findings that span domains."""
