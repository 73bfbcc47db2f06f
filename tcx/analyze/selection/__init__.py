"""Choose and score the items that each domain lists.

candidates.py   the stories that a domain may list, and a shortlist of the most promising
assessment.py   the facts, axes and scores of one shortlisted entry
picking.py      the personas take turns to pick; `list_items` is the entry point
"""
