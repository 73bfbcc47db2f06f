from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from tcx.inputs.catalog import axes_in_use
from tcx.inputs.config import default_config
from tcx.model.channels import Catalog, ChannelHealth
from tcx.model.domains import Domain
from tcx.plan.sampler import Sampler, prospect_of, reason_to_rest
from tcx.plan.sampling_rules import check_sample, sampling_rules
from tests.builders import channel

DOMAINS = [Domain("D01", "One", expected_shards=("f1",)), Domain("D02", "Two")]
TODAY = date(2026, 3, 20)


def lopsided(count=150, seed=0):
    """Half the channels are in one region, and half in one format."""
    chance = Random(seed)

    def cell(prefix, cells):
        return f"{prefix}{0 if chance.random() < 0.5 else chance.randrange(cells)}"

    return [
        channel(f"C{n:03}", cell("r", 8), cell("f", 10), cell("t", 5), cell("s", 3))
        for n in range(count)
    ]


def grid(cells):
    """`cells` maps (region, format) to a number of channels."""
    places = [place for place, count in cells.items() for _ in range(count)]
    return [channel(f"C{n:03}", *place) for n, place in enumerate(places)]


def sampler_for(channels, seed=1, health=None, records=None):
    by_id = {c.id: c for c in channels}
    catalog = Catalog("", "", "", True, None, None, "", (), by_id, axes_in_use(channels))
    rules = sampling_rules(catalog, default_config())
    pool = [
        prospect_of(c, DOMAINS, (health or {}).get(c.id), (records or {}).get(c.id))
        for c in channels
    ]
    return Sampler(pool, rules, 10, seed), rules


def sample_of(channels, **given):
    sampler, rules = sampler_for(channels, **given)
    sample = [pick.channel for pick in sampler.pick_first_sample(0.2)]
    return sample, [rule.rule for rule in check_sample(sample, rules).rules if not rule.met]


@pytest.mark.parametrize("seed", range(12))
def test_a_sample_keeps_every_rule(seed):
    channels = lopsided(seed=seed)
    sample, unmet = sample_of(channels, seed=seed)
    assert not unmet
    assert 32 <= len({c.id for c in sample}) == len(sample) <= 48
    for axis in ("format", "temporal", "scale"):
        assert {c.axis[axis] for c in sample} == {c.axis[axis] for c in channels}
    assert len({c.region for c in sample}) >= 6
    assert max(Counter(c.region for c in sample).values()) <= 0.4 * len(sample)
    assert max(Counter(c.shard for c in sample).values()) <= 0.3 * len(sample)


def test_the_seed_decides_the_sample():
    channels = lopsided()
    assert sample_of(channels, seed=1) == sample_of(channels[::-1], seed=1)
    assert sample_of(channels, seed=1) != sample_of(channels, seed=2)


@pytest.mark.parametrize("seed", range(5))
def test_interlocking_caps_are_met_where_greedy_picking_would_be_cornered(seed):
    # Formats c and d exist only in region A, whose 12 places must therefore go mostly to them.
    cells = {("A", "a"): 40, ("A", "b"): 40, ("A", "c"): 7, ("A", "d"): 7}
    cells |= {(region, format_): 4 for region in "BCDEF" for format_ in "ab"} | {("B", "e"): 2}
    assert sample_of(grid(cells), seed=seed)[1] == []


def test_the_sample_grows_when_only_a_larger_one_keeps_the_caps():
    cells = {(region, format_): 5 for region in "ABCDEF" for format_ in "abc"} | {("A", "d"): 4}
    sample, unmet = sample_of(grid(cells))
    assert (len(sample), unmet) == (34, [])


def test_an_impossible_rule_is_reported_and_spares_the_others():
    sample, unmet = sample_of(grid({("A", "a"): 60} | {(region, "a"): 6 for region in "BCDEF"}))
    assert unmet == ["max_single_format_share"]
    assert len(sample) == 32


def test_a_small_catalog_is_taken_whole():
    sample, unmet = sample_of(grid({("A", "a"): 3, ("B", "b"): 2}))
    assert len(sample) == 5
    assert {"size", "geographic_coverage"} <= set(unmet)


def test_specialists_and_proven_channels_are_picked():
    channels = [
        *lopsided(),
        *(channel(f"S{n}", f"r{n}", f"f{n}", "t0", "s0", domains=("D02",)) for n in range(4)),
    ]
    records = {c.id: {} for c in channels[:150]} | {"C100": {"D01": 9}, "C101": {"D01": 7}}
    sampler, _ = sampler_for(channels, records=records)
    reasons = {pick.channel.id: pick.reason for pick in sampler.pick_first_sample(0.2)}
    assert all("specialist in D02" in reasons[f"S{n}"] for n in range(4))
    assert all("past yield in D01" in reasons[name] for name in ("C100", "C101"))


def test_rotation_reaches_every_channel_however_little_it_yields():
    channels = lopsided(90)
    records = {c.id: {"D01": 10} if n < 30 else {} for n, c in enumerate(channels)}
    health = {}
    for night in range(14):
        sample, _ = sample_of(channels, seed=night, health=health, records=records)
        day = TODAY + timedelta(days=night)
        health |= {c.id: ChannelHealth(day, last_sampled=day) for c in sample}
    assert health.keys() == records.keys()


def test_additions_keep_the_caps_and_the_range():
    sampler, rules = sampler_for(lopsided())
    sample = [pick.channel for pick in sampler.pick_first_sample(0.2)]
    for count in (1, 3, 30, 5):
        sample += [pick.channel for pick in sampler.extend(count, sample, {}, "")]
        assert check_sample(sample, rules).passed
    assert len(sample) == 48


@pytest.mark.parametrize(("failed_days", "rest"), [(1, 0), (2, 2), (3, 4), (4, 8), (30, 14)])
def test_a_failing_channel_rests_longer_each_time_and_then_returns(failed_days, rest):
    health = ChannelHealth(TODAY, failed_days=failed_days)
    resting = [day for day in range(20) if reason_to_rest(health, TODAY + timedelta(days=day), 14)]
    assert resting == list(range(rest))
