"""Decide what a round reads, and which personas read it. Nothing here does I/O.

assignment.py       which personas work on which domain
sampling_rules.py   the size, coverage and share caps that a sample must keep
sampler.py          which channels are sampled, and which are skipped
waves.py            which channels are fetched in which wave, and what replaces those that fail
"""
