"""`tcx mcp`: the store, read-only, for agents."""
