"""Read and search the user's own references: tables, BibTeX, and RIS and its like."""
