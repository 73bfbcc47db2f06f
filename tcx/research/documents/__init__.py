"""PDF, text and Markdown files as pages of text."""
