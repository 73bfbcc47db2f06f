"""Five weeks of made-up, steady coverage, to which a test adds what it is about."""

import random
from dataclasses import replace
from datetime import timedelta
from functools import cache

from tcx.analyze.developments.ranking import find_developments
from tcx.analyze.signals.detection import detect_signals
from tcx.analyze.signals.subjects import Subjects
from tcx.analyze.story_index import StoryIndex
from tcx.analyze.topics.mining import index_topics
from tcx.inputs.config import default_config
from tcx.inputs.shipped_words import load_cues, load_vocabulary
from tcx.model.domains import Domain
from tcx.model.entries import Route, Window
from tests.builders import NOW, channel, observation

SETTINGS = default_config().analysis
DOMAINS = (Domain("D01", "AI"), Domain("D06", "Energy Systems"), Domain("D07", "Semiconductors"))
CHANNELS = tuple(f"CH-{number}" for number in range(1, 9))


def filler(seed):
    """A word that occurs nowhere else."""
    return "".join(random.Random(seed).choices("bcdfgklmnprtvz", k=8))


def report(text, channel_id="CH-1", days_ago=0, domains=("D01",), concepts=(), terms=(), **fields):
    """An observation whose title holds `text` between two words of its own."""
    seed = f"{text} {channel_id} {days_ago}"
    title = f"{filler(seed)} and {text} for {filler(seed + '.')}"
    made = observation(title, channel_id, days_ago, domains, **fields)
    return replace(made, routes=tuple(Route(domain, 0.9, terms, concepts) for domain in domains))


def burst(text, stories=12, channels=CHANNELS[:6], days=range(5), **fields):
    return [
        report(text, channels[n % len(channels)], days[n % len(days)] + n / 1000, **fields)
        for n in range(stories)
    ]


@cache
def background(days=35):
    return [
        report("the news", channel_id, day + n / 10, (domain.id,))
        for channel_id in CHANNELS
        for day in range(days)
        for n, domain in enumerate(DOMAINS[:2])
    ]


def window(observations, days=35, observed=None, publishers=None, domains=DOMAINS):
    """`observed` gives the days ago on which a channel was observed, if not on all `days`."""
    ids = sorted({found.entry.channel_id for found in observations})
    return Window(
        now=NOW,
        domains=domains,
        channels={id: channel(id, publisher=(publishers or {}).get(id)) for id in ids},
        observations=sorted(observations, key=lambda o: (o.entry.published, o.entry.entry_id)),
        observed_days={
            id: frozenset(
                NOW.date() - timedelta(days=n) for n in (observed or {}).get(id, range(days))
            )
            for id in ids
        },
        answered=frozenset(ids),
        sampled=frozenset(ids),
        listed_before={},
    )


def index(made):
    return index_topics(made, load_vocabulary(), SETTINGS)


def signals_of(made, settings=SETTINGS):
    stories = StoryIndex(made, load_cues(), load_vocabulary(), ["en"])
    found = find_developments(stories, [], {}, settings.recent_days)
    return detect_signals(index(made), Subjects(stories, found.listed, found.groups), settings)


def detect(added, days=35, settings=SETTINGS, **options):
    return signals_of(window(background(days) + added, days, **options), settings)
