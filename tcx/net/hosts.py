"""What all readers of one host share: its request slots, its pace and its connections."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import httpx

from tcx.net.addresses import Origin
from tcx.net.errors import NetError

Sleep = Callable[[float], Awaitable[None]]

# After this many refusals in a row, the server's other channels fail without a request.
_REFUSALS_BEFORE_GIVING_UP = 3


class Host:
    def __init__(self, slots: int, sleep: Sleep) -> None:
        self.transports: dict[tuple[str, str | None], httpx.AsyncBaseTransport] = {}
        self.users = 0
        self._slots = asyncio.Semaphore(slots)
        self._one_at_a_time = asyncio.Lock()
        self._sleep = sleep
        self._quiet_until = 0.0
        self._last_answer = float("-inf")
        self._refusals: dict[Origin, list[NetError]] = {}

    @asynccontextmanager
    async def slot(self, pace: float) -> AsyncIterator[None]:
        """Wait for a turn. Paced requests go singly, `pace` seconds after the last answer."""
        if pace:
            async with self._one_at_a_time:
                await self._wait_until(self._last_answer + pace)
                async with self.slot(0):
                    yield
        else:
            async with self._slots:
                honoured = 0.0
                while honoured < self._quiet_until:
                    honoured = self._quiet_until
                    await self._wait_until(honoured)
                yield

    def keep_quiet(self, seconds: float) -> None:
        self._quiet_until = max(self._quiet_until, time.monotonic() + seconds)

    def record(self, origin: Origin, refusal: NetError | None) -> None:
        if refusal is None or not refusal.unreachable:
            self._last_answer = time.monotonic()
        if refusal is None:
            self._refusals.pop(origin, None)
        else:
            self._refusals.setdefault(origin, []).append(refusal)

    def given_up(self, origin: Origin) -> NetError | None:
        refusals = self._refusals.get(origin, [])
        return refusals[-1] if len(refusals) >= _REFUSALS_BEFORE_GIVING_UP else None

    async def close(self) -> None:
        transports, self.transports = self.transports, {}
        for transport in transports.values():
            await transport.aclose()

    async def _wait_until(self, moment: float) -> None:
        if (delay := moment - time.monotonic()) > 0:
            await self._sleep(delay)
