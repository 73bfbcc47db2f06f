"""Routing, stories, scoring, signals, dimensions, synthesis and gates. Pure."""
