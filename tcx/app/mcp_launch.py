"""Start the server, if the extra is installed."""

import sys
from pathlib import Path
from typing import Any

from tcx.errors import InputError

INSTALL_LINE = 'pip install ".[mcp]"'


def serve(root: Path) -> None:
    """An empty store is no error here: its first round may come while the server runs."""
    _require_sdk()
    from tcx.app.mcp_server import build_server

    build_server(root.resolve()).run("stdio")


def client_settings(root: Path) -> dict[str, Any]:
    """With absolute paths, since a client starts its servers in a folder of its own."""
    _require_sdk()
    arguments = ["-m", "tcx", "mcp", "--root", str(root.resolve())]
    return {"mcpServers": {"tcx": {"command": sys.executable, "args": arguments}}}


def _require_sdk() -> None:
    try:
        import mcp.server.mcpserver  # noqa: F401
    except ImportError as error:
        problem = "`tcx mcp` needs version 2 of the MCP SDK, which is not installed."
        raise InputError(problem, f"run `{INSTALL_LINE}` in your clone of tcx") from error
