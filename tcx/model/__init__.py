"""The values that all layers share. Dataclasses live in memory; pydantic models are stored.

Read from the inputs:  channels, domains (and personas), settings, word_lists
Made while collecting: entries
Stored, one for each file: round (round.json), manifest, sampling_log, round_index (index.yaml)

The docstrings of stored models reach schemas/: run scripts/write_schemas.py after a change.
"""
