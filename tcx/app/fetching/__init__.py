"""Fetch channels in batches, in this process or in several."""
