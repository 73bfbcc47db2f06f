"""Find what titles are about: names, phrases and lexicon concepts.

`mining.index_topics` is the way in. It lays the window out in `columns`, reads the `title_words`
into a `corpus`, finds the `phrases` that recur, keeps those that pass `naming`, and merges the
`variants` of each `topic`.
"""
