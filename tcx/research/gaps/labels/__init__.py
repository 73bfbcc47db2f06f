"""Many wordings of a problem or method, as one label."""
