"""Everything that the analysis of one round may look at."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from tcx.model.catalog import Channel
from tcx.model.domains import Domain
from tcx.model.entries import Observation


@dataclass(frozen=True, slots=True)
class Window:
    now: datetime
    domains: Sequence[Domain]
    # Every channel that has an observation here, and the rest of the catalog.
    channels: Mapping[str, Channel]
    # Tonight's entries and those of earlier rounds, back to the start of the signal baseline,
    # off-topic ones included, ordered by (published, entry_id). Backlog entries are left out.
    observations: Sequence[Observation]
    # The days on which each channel was really observed: its answers covered them.
    observed_days: Mapping[str, frozenset[date]]
    # The channels that answered tonight. Only their entries may be listed.
    answered: frozenset[str]
    # Story id to the first round, of an earlier day and the same domain set, that listed it.
    listed_before: Mapping[str, str]
