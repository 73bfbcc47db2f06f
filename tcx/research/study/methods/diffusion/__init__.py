"""Diffusion curves."""
