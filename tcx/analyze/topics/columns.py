"""The window as columns, one row for each observation."""

import zlib
from dataclasses import dataclass
from datetime import UTC, date, timedelta

import numpy as np

from tcx.analyze.arrays import Ints, Mask, number
from tcx.analyze.publishers import publishers_of
from tcx.model.entries import Window


@dataclass(frozen=True, slots=True)
class Reports:
    """The window's observations as arrays, each indexed by row unless it says otherwise."""

    window: Window
    today: date
    channel_ids: list[str]
    channel: Ints
    # Channels of one publisher share a number, and so do the copies that aggregators pass on.
    publisher: Ints
    story: Ints
    # As good as a random number, but the same for an entry in every round.
    lot: Ints
    # Whole UTC days before today.
    age: Ints
    # The position of the best domain in window.domains; -1 when off topic.
    domain: Ints
    # Row by domain.
    in_domain: Mask
    # Channel by age: the days on which the channel was really observed.
    observed: Mask

    def day(self, age: int) -> date:
        return self.today - timedelta(days=age)

    def stories(self, rows: Ints) -> int:
        """Count the stories among these rows."""
        return len(set(self.story[rows].tolist()))

    def channels(self, rows: Ints) -> int:
        return len(set(self.channel[rows].tolist()))

    def publishers(self, rows: Ints) -> int:
        return len(set(self.publisher[rows].tolist()))


def tabulate(window: Window, days: int) -> Reports:
    """Lay the window out in columns, with observed days for at least `days` back."""
    today = window.now.astimezone(UTC).date()
    entries = [observation.entry for observation in window.observations]
    channel, channel_ids = number(entry.channel_id for entry in entries)
    published = np.array([entry.published.toordinal() for entry in entries])
    age = np.maximum(today.toordinal() - published, 0).astype(np.int64)
    domain, in_domain = _domains(window)
    observed = np.zeros((len(channel_ids), max(days, int(age.max(initial=0)) + 1)), dtype=bool)
    for position, channel_id in enumerate(channel_ids):
        ages = [(today - day).days for day in window.observed_days.get(channel_id, ())]
        observed[position, [age for age in ages if 0 <= age < observed.shape[1]]] = True
    ids = (entry.entry_id.encode("utf-8", "surrogatepass") for entry in entries)
    return Reports(
        window=window,
        today=today,
        channel_ids=channel_ids,
        channel=channel,
        publisher=number(publishers_of(entries, window.channels))[0],
        story=number(observation.story_id for observation in window.observations)[0],
        lot=np.fromiter(map(zlib.crc32, ids), np.int64),
        age=age,
        domain=domain,
        in_domain=in_domain,
        observed=observed,
    )


def _domains(window: Window) -> tuple[Ints, Mask]:
    """Return each row's best domain, and all of its domains."""
    positions = {domain.id: position for position, domain in enumerate(window.domains)}
    best = np.full(len(window.observations), -1, dtype=np.int64)
    member = np.zeros((len(best), len(positions)), dtype=bool)
    for row, observation in enumerate(window.observations):
        for route in reversed(observation.routes):
            if (position := positions.get(route.domain_id)) is not None:
                best[row] = position
                member[row, position] = True
    return best, member
