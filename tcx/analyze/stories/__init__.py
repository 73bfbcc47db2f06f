"""Group the entries about one event into a story.

`grouping` is the way in. It finds the `copies` of each headline, cuts their text into `terms`,
weighs those into `vectors`, proposes `candidates` to compare, scores their `similarity` (which
`templates` can veto), and joins them by average `linkage`. With a sentence model, `by_meaning` adds
its vectors, and the names and figures that `details` finds.
"""
