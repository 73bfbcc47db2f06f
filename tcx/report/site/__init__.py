"""The pages, feed and search index of `tcx site`. `tcx.app.site` decides which are due."""
