"""Find papers: scholarly services and the user's own library."""
