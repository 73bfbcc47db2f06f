"""Choose the channels that a round starts with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tcx.app.rounds.ledger import Ledger
from tcx.app.rounds.run import Run
from tcx.model.channels import Channel, ChannelHealth
from tcx.model.formats import end_of_day
from tcx.plan.sampler import Pick, Prospect, Sampler, left_out, prospect_of
from tcx.plan.sampling_rules import Rules, sampling_rules
from tcx.plan.waves import WavePlanner

_WORD_BREAKS = re.compile(r"[._/-]+")


@dataclass(frozen=True, slots=True)
class Draw:
    planner: WavePlanner
    # None under --all-channels.
    rules: Rules | None
    health: Mapping[str, ChannelHealth]
    skipped: dict[str, str]


def draw_channels(run: Run, ledger: Ledger) -> Draw:
    setup, config = run.setup, run.config
    channels = setup.catalog.channels
    health = run.past.health(channels.values())
    rest_days = 0 if run.request.all_channels else config.sampling.max_backoff_days
    skipped = left_out(channels, health, setup.domain_set.domains, run.now, run.today, rest_days)
    rules = sampler = None
    if run.request.all_channels:
        picks = [Pick(c, "--all-channels") for name, c in channels.items() if name not in skipped]
    else:
        pool = [
            _prospect(c, health.get(c.id), ledger) for c in channels.values() if c.id not in skipped
        ]
        rules = sampling_rules(setup.catalog, config)
        sampler = Sampler(pool, rules, config.sampling.items_per_domain, run.seed)
        picks = sampler.draw(config.sampling.rotation_share)
    planner = WavePlanner(picks, sampler, setup.personas, setup.assignment, config)
    return Draw(planner, rules, health, skipped)


def _prospect(channel: Channel, health: ChannelHealth | None, ledger: Ledger) -> Prospect:
    router = ledger.routing.router
    if health and health.last_success and health.last_success >= ledger.since.date():
        record = ledger.yield_of(channel.id, end_of_day(health.last_success), fresh_only=True)
        return prospect_of(channel, router.domains, health, record)
    match = router.match(_WORD_BREAKS.sub(" ", channel.name), "", channel.language)
    # A name is short, so it is read as if the channel were a specialist in everything.
    hints = router.routes(match, {domain.id: 1.0 for domain in router.domains})
    return prospect_of(channel, router.domains, health, None, [hint.domain_id for hint in hints])
