"""What a round asked of the language model, as stored in manifest.yaml."""

from tcx.model.base import Record


class TaskUsage(Record):
    calls: int = 0
    cached: int = 0
    """Replies taken from the cache, which cost no call."""
    skipped: int = 0
    """Questions left unanswered, because the budget was spent or the server failed."""
    kept: int = 0
    """Titles, axis adjustments or sentences that passed every check."""
    rejected: int = 0
    reasons: dict[str, int] = {}
    """The rejections, by reason."""


class ModelUsage(Record):
    model: str | None = None
    """Null when no model is configured, or the server never named one."""
    server: str | None = None
    """Scheme, host and port only: the rest of a URL may hold a secret."""
    calls: int = 0
    cached: int = 0
    kept: int = 0
    rejected: int = 0
    tasks: dict[str, TaskUsage] = {}
    stopped: str | None = None
    """Why the server was given up on, if it was."""
