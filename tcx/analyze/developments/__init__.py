"""Link the stories on one subject, across days and languages, into developments.

`linking` finds the groups, `ranking` weighs them and keeps their ids from night to night, and
`describing` writes each up with the steps that `timeline` chooses. `ranking.find_developments` is
the way in.
"""
