"""Re-export the names that moved to tcx.net.client."""

from tcx.net.client import Request, Session, request
from tcx.net.response import Response

__all__ = ["Request", "Response", "Session", "request"]
