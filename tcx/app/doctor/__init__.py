"""`tcx doctor`: check what a run needs, and say how to mend it."""
