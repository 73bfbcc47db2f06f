"""`tcx channels`: look at a catalog, and keep one of your own."""
