"""Split the sampled channels into waves, each fetched on behalf of a few personas.

A wave is planned only when the one before has finished, so that it can replace channels that failed
and add channels for domains that are short of entries.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from tcx.model.channels import Channel
from tcx.model.domains import Assignment, PersonaSet
from tcx.model.settings import Config
from tcx.plan.sampler import Pick, Sampler

# Entries wanted for each place on a domain's list: some are copies, and personas need a choice.
_ENTRIES_PER_ITEM = 2
_CHANNELS_PER_SHORT_DOMAIN = 4


@dataclass(frozen=True, slots=True)
class Task:
    """A channel to fetch, and the persona that it is attached to."""

    pick: Pick
    persona_id: str


@dataclass(frozen=True, slots=True)
class Wave:
    number: int
    personas: tuple[str, ...]
    # In channel-id order.
    tasks: tuple[Task, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    """The ids of the channels that failed in the finished waves, and what the others gave."""

    failed: frozenset[str]
    # Channel id to its listable entries by domain.
    yields: Mapping[str, Mapping[str, int]]


class WavePlanner:
    """Hands out a round's waves. `sampler` is None under --all-channels: nothing can be added."""

    def __init__(
        self,
        picks: Sequence[Pick],
        sampler: Sampler | None,
        personas: PersonaSet,
        assignment: Assignment,
        config: Config,
    ) -> None:
        self._sampler, self._assignment = sampler, assignment
        self._limit, self._width = config.personas.wave_count, config.personas.parallelism
        self._need = config.sampling.items_per_domain
        working = [p for p in personas.personas if any(p in team for team in assignment.values())]
        # Personas beyond the last wave fetch nothing, but still pick and score.
        self._groups = [
            tuple(working[start : start + self._width])
            for start in range(0, len(working), self._width)
        ][: self._limit]
        self._load: Counter[str] = Counter()
        self._done: list[Channel] = []
        self._replaced: set[str] = set()
        self._number = 0
        fetching = [persona for group in self._groups for persona in group]
        early = [persona for group in self._groups[: self._limit - 1] for persona in group]
        self._waiting = [
            self._attach(pick, (early or fetching) if pick.essential else fetching)
            for pick in picks
        ]

    @property
    def waiting(self) -> list[Channel]:
        """Return the channels of the waves to come, as planned so far."""
        return [task.pick.channel for task in self._waiting]

    @property
    def waiting_by_wave(self) -> list[list[Channel]]:
        return [
            [task.pick.channel for task in self._waiting if task.persona_id in personas]
            for personas in self._groups
        ]

    def next_wave(self, progress: Progress) -> Wave | None:
        """Return the next wave that has channels to fetch, or None after the last."""
        while self._number < self._limit:
            added = self._additions(progress) if self._done else []
            personas = self._personas_for(added)
            self._number += 1
            tasks = [task for task in self._waiting if task.persona_id in personas]
            self._waiting = [task for task in self._waiting if task.persona_id not in personas]
            tasks += [self._attach(pick, personas) for pick in added]
            if tasks:
                tasks.sort(key=lambda task: task.pick.channel.id)
                self._done += [task.pick.channel for task in tasks]
                return Wave(self._number, personas, tuple(tasks))
        return None

    def _personas_for(self, added: Sequence[Pick]) -> tuple[str, ...]:
        if self._number < len(self._groups):
            return self._groups[self._number]
        # A spare wave is run by the personas of the domains that it tops up.
        teams = [self._assignment[pick.domain_id] for pick in added if pick.domain_id]
        personas = dict.fromkeys(persona for team in teams for persona in team)
        return tuple(personas)[: self._width] or self._groups[0]

    def _attach(self, pick: Pick, personas: Sequence[str]) -> Task:
        """Attach a channel to the least busy persona of its domain, else the least busy of all."""
        team = self._assignment.get(pick.domain_id or "", ())
        persona = min(personas, key=lambda name: (name not in team, self._load[name]))
        self._load[persona] += 1
        return Task(pick, persona)

    def _additions(self, progress: Progress) -> list[Pick]:
        """Sample more channels, to replace those that failed and to top up short domains."""
        if self._sampler is None:
            return []
        waiting = self.waiting
        active = [c for c in self._done if c.id not in progress.failed] + waiting
        supply = self._sampler.expected_from(waiting)
        for counts in progress.yields.values():
            supply.update({domain: min(count, self._need) for domain, count in counts.items()})

        newly_failed = sorted(progress.failed - self._replaced)
        self._replaced.update(newly_failed)
        count = max(len(newly_failed), self._sampler.uncovered(active))
        why = (
            f"replaces {', '.join(newly_failed[:3])}{' and others' if newly_failed[3:] else ''}: "
            if newly_failed
            else ""
        )
        added = self._sampler.extend(count, active, supply, why)

        active += [pick.channel for pick in added]
        supply.update(self._sampler.expected_from(pick.channel for pick in added))
        short = [d for d in self._assignment if supply[d] < _ENTRIES_PER_ITEM * self._need]
        # Each wave left gets its part of the room, so later ones can still answer a failure.
        share = ceil(self._sampler.room / (self._limit - self._number))
        count = min(share, _CHANNELS_PER_SHORT_DOMAIN * len(short))
        why = f"tops up {', '.join(short[:4])}{' and others' if short[4:] else ''}: "
        return added + self._sampler.extend(count, active, supply, why)
