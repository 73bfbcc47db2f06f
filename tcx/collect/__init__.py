"""Find a channel's news and read it: discovery, and one reader per source kind."""
