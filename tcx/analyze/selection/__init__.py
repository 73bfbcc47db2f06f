"""Choose and score the items that each domain lists.

candidates.py   the stories that a domain may list, and whether readers have seen them
lenses.py       how well a story answers to each persona's keywords
picking.py      the personas take turns to pick, mostly by importance
items.py        the picks as scored items; `list_items` is the way in
"""
