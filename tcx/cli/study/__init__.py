"""`tcx study`."""
