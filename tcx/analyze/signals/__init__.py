"""Find the topics and developments whose coverage has changed beyond chance.

significance.py   recent and baseline counts, and the exact test and q-values for them
trends.py         what has moved, and which rule the move failed, if any
nearness.py       the stories of any date that are like a development
subjects.py       developments as things to test, and what a topic's stories are about
writing.py        a trend or a much covered topic, written up as a Signal
watching.py       the watch list
detection.py      one signal for each event, in order; `detect_signals` is the entry point

A "row" is a position in the window's observations. Topics, channels and domains are positions too.
"""
