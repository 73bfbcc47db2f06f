"""Look each name up once, so that the addresses we check are the ones we connect to."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from ipaddress import ip_address

from tcx.net.addresses import Address, literal_address
from tcx.net.blocking import in_daemon_thread
from tcx.net.errors import NetError

# A blocking look-up of a name's addresses, which raises OSError when there are none.
LookUp = Callable[[str], Sequence[str]]

# Until one name has resolved, silence most likely means that there is no network.
FIRST_PATIENCE_SEC = 4.0
# After that, it is worth waiting for the system to repeat a lost query.
FURTHER_PATIENCE_SEC = 8.0


def system_look_up(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class Resolver:
    def __init__(self, look_up: LookUp) -> None:
        self._look_up = look_up
        self._answers: dict[str, asyncio.Task[tuple[Address, ...] | NetError]] = {}
        self._works = False

    async def addresses(self, host: str) -> tuple[Address, ...]:
        if literal := literal_address(host):
            return (literal,)
        if host not in self._answers:
            self._answers[host] = asyncio.create_task(self._ask(host))
        answer = await asyncio.shield(self._answers[host])
        if isinstance(answer, NetError):
            raise NetError("dns", answer.failure.message)
        return answer

    async def _ask(self, host: str) -> tuple[Address, ...] | NetError:
        asking = asyncio.create_task(in_daemon_thread(lambda: self._look_up(host)))
        try:
            await asyncio.wait([asking], timeout=FIRST_PATIENCE_SEC)
            if self._works and not asking.done():
                await asyncio.wait([asking], timeout=FURTHER_PATIENCE_SEC)
            if not asking.done():
                return NetError("dns", f"cannot resolve {host}: no reply from DNS")
            found = tuple(dict.fromkeys(map(ip_address, asking.result())))
        except (OSError, ValueError):
            found = ()
        finally:
            asking.cancel()
        self._works = self._works or bool(found)
        return found or NetError("dns", f"cannot resolve {host}")
