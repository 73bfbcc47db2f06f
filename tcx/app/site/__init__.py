"""`tcx site`: a static site of all rounds."""
