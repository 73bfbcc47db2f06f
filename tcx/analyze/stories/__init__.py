"""Group the reports of one event into a story."""
