"""The `tcx research` commands, one to a module."""
