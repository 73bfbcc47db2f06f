"""history.db: an index of the rounds, and caches. It can always be rebuilt."""
