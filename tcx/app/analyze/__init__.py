"""`tcx analyze`: a new round from a stored round or a news.md, without a request."""
