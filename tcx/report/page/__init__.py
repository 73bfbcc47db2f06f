"""report.html: the morning page."""
