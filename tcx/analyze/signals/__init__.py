"""Find the topics whose coverage has changed beyond chance.

significance.py   recent and baseline counts, and the exact test and q-values for them
trends.py         which topics have moved, and whether the move is confirmed
detection.py      trends written up as signals and a watch list; `detect_signals` is the entry point

A "row" is a position in the window's observations. Topics, channels and domains are positions too.
"""
