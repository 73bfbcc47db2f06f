"""Where replies are kept, so that the same question is paid for once."""

import hashlib
import json
from typing import Protocol


class ReplyCache(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...


class MemoryCache:
    """A cache that lasts as long as the process."""

    def __init__(self) -> None:
        self._replies: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._replies.get(key)

    def put(self, key: str, value: str) -> None:
        self._replies[key] = value


def request_key(request: object) -> str:
    """A digest of everything that decides a reply."""
    return hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
