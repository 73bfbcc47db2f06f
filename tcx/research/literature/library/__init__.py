"""The user's own references: CSV, BibTeX and RIS."""
