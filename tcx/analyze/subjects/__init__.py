"""Find the reports about a name or topic that the user gives, in any language.

`finding.py` decides. It searches a `Corpus`, asks `senses.py` whether a word is used as a name, and
`terms.py` for a topic's parts and translations. `following.py` writes up the followed names.
"""
