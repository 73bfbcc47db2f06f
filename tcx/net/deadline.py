"""A total deadline that runs only while we wait for a server, not while we wait our turn."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from tcx.net.errors import NetError


class Deadline:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.remaining = seconds

    @asynccontextmanager
    async def running(self, host: str) -> AsyncIterator[None]:
        if self.remaining <= 0:
            raise self._missed(host)
        started = time.monotonic()
        try:
            async with asyncio.timeout(self.remaining):
                yield
        except TimeoutError:
            self.remaining = 0
            raise self._missed(host) from None
        finally:
            self.remaining -= time.monotonic() - started

    @contextmanager
    def at_most(self, share: float) -> Iterator[None]:
        """Keep the rest of the time back from work that the reader can do without."""
        kept = max(0.0, self.remaining - share * self.seconds)
        self.remaining -= kept
        try:
            yield
        finally:
            self.remaining = max(0.0, self.remaining) + kept

    def _missed(self, host: str) -> NetError:
        return NetError("timeout", f"timed out: {host} did not finish within {self.seconds:g} s")
