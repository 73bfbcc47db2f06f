"""The steps of a round. `tcx.app.pipeline` calls them in order."""
