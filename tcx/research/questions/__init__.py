"""From a text, a signal or a gap to ranked research questions."""
