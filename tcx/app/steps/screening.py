"""Fail the answers that are not the channel's own, before a round takes anything from them."""

from collections.abc import Callable, Mapping, Sequence

from tcx.app.run import Run
from tcx.app.steps.fetching import Fetcher
from tcx.collect.impostors import INTERCEPTED, PageCensus, identity_of, is_hijacked, may_be_portal
from tcx.errors import NothingCollectedError
from tcx.inputs.catalog import some_of
from tcx.model.channels import Channel, ChannelHealth, Identity
from tcx.model.entries import Failure, Reading
from tcx.store.accepted_moves import read_accepted
from tcx.text.urls import host_key


class Screen:
    """Judges a round's readings by each other, and by each channel's earlier answers."""

    def __init__(self, run: Run, health: Mapping[str, ChannelHealth]) -> None:
        channels = run.setup.catalog.channels
        self._hosts = {name: host_key(channel.url) for name, channel in channels.items()}
        self._census = PageCensus(self._hosts)
        self._health = health
        self._accepted = read_accepted(run.store.layout)
        # Who each channel said that it was, for the next round to compare with.
        self.identities: dict[str, Identity] = {}

    def fetch(
        self,
        fetcher: Fetcher,
        channels: Sequence[Channel],
        on_reading: Callable[[Reading], None],
        ahead: Sequence[Channel] = (),
    ) -> list[Reading]:
        """Fetch as `fetcher` does. Pages are passed on last, once they can be compared."""
        pages: list[Reading] = []
        readings: list[Reading] = []

        def pass_on(reading: Reading) -> None:
            readings.append(self._judged(reading))
            on_reading(readings[-1])

        def receive(reading: Reading) -> None:
            self._census.add(reading)
            (pages.append if may_be_portal(reading) else pass_on)(reading)

        fetcher.fetch(channels, receive, ahead)
        for page in pages:
            pass_on(page)
        return readings

    def refuse_portal_night(self) -> None:
        """Raise if most of what answered was one page, so that nothing of tonight is kept."""
        if caught := self._census.portal_answers():
            raise NothingCollectedError(
                "Nothing was collected, so no round was written: a captive portal or a filter "
                f"seems to answer for every site. Its page came from {some_of(caught, 3)}.",
                "open any site in a browser, sign in to the network, and run again",
            )

    def _judged(self, reading: Reading) -> Reading:
        name = reading.channel_id
        if self._census.is_intercepted(reading):
            return Reading(name, failure=INTERCEPTED, requests=reading.requests)
        if reading.failure:
            return reading
        before = self._health[name].identity if name in self._health else None
        if identity := identity_of(reading) or before:
            self.identities[name] = identity
        trusted = [known for known in (before, self._accepted.get(name)) if known]
        if before and all(is_hijacked(reading, known, self._hosts[name]) for known in trusted):
            problem = (
                "held back, since its title has changed and all its links lead to another host; "
                f"if the site has really moved, run `tcx channels accept {name}`"
            )
            return Reading(name, failure=Failure("moved", problem), requests=reading.requests)
        return reading
