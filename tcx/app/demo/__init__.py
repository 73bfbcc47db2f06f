"""The demo: a fictional sample web, and a round collected from it."""
