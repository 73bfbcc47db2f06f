"""Services' replies, kept in the workspace. They are also what lets an interrupted run resume."""

import hashlib
import json
from collections.abc import Callable
from datetime import datetime, timedelta

from tcx.research.workspace import Workspace


class ReplyCache:
    def __init__(self, workspace: Workspace, hours: float, now: Callable[[], datetime]) -> None:
        self._files = Workspace(workspace.cache / "replies")
        self._lifetime = timedelta(hours=hours)
        self._now = now

    def get(self, key: str) -> str | None:
        try:
            saved = json.loads(self._files.path(_name(key)).read_bytes())
            age = self._now() - datetime.fromisoformat(saved["at"])
            return str(saved["text"]) if timedelta() <= age < self._lifetime else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def put(self, key: str, text: str) -> None:
        self._files.write(_name(key), json.dumps({"at": self._now().isoformat(), "text": text}))


def _name(key: str) -> str:
    return f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:32]}.json"
