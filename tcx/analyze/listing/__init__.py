"""Which stories a round lists, under which domain, and in what order."""
