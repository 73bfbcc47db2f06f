"""The optional language model, with its replies kept in the workspace."""

from tcx.llm.model_client import ModelClient
from tcx.llm.server import Server
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace


class SavedReplies:
    """So that an interrupted run pays for no question twice."""

    def __init__(self, workspace: Workspace) -> None:
        self._replies = Workspace(workspace.cache / "model")

    def get(self, key: str) -> str | None:
        try:
            return self._replies.path(key).read_text("utf-8")
        except (OSError, ValueError):
            return None

    def put(self, key: str, value: str) -> None:
        self._replies.write(key, value)


def model_server(outside: Surroundings, timeout_sec: float | None = None) -> Server | None:
    settings = outside.config.llm
    if not settings.base_url:
        return None
    key = outside.environ.get(settings.api_key_env, "").strip() if settings.api_key_env else None
    timeout = timeout_sec or settings.timeout_sec
    return Server(settings.base_url, timeout, key, outside.transport, outside.environ)


def open_model(workspace: Workspace, outside: Surroundings) -> ModelClient | None:
    """None where no model is configured."""
    if (server := model_server(outside)) is None:
        return None
    settings = outside.config.llm
    replies = SavedReplies(workspace)
    return ModelClient(server, settings.model, replies, settings.max_calls, outside.sleep)
