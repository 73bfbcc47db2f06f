"""What the history commands print. It is plain text, with no colour."""
