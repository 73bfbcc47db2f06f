"""The steps of making a round. `tcx.app.pipeline` calls them in order."""
