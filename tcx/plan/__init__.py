"""Persona assignment, channel sampling and waves. Pure."""
