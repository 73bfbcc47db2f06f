"""The SDX catalog tree: its index, its shards and its axes."""
