"""Windows and lists for the scoring, selection and dimension tests."""

import random
from dataclasses import replace
from datetime import timedelta

from tcx.analyze.selection.items import Panel, list_items
from tcx.analyze.story_index import StoryIndex
from tcx.inputs.config import default_config
from tcx.inputs.personas import load_personas
from tcx.inputs.shipped_words import load_cues, load_vocabulary
from tcx.model.domains import Domain
from tcx.model.entries import Window
from tests.builders import NOW, channel, observation

ROUND = "TCX-20260320-001"
PERSONAS = load_personas(None, default_config().personas)
ASSIGNMENT = {"D01": ("P5", "P8"), "D02": ("P1", "P4")}


def headline(seed):
    """Made-up words, so that it holds no cue and resembles no other headline."""
    rng = random.Random(seed)
    return " ".join("".join(rng.choices("bcdfgklmnprstvz", k=7)) for _ in range(5))


def filler(count, start=0, channel_id=None, **fields):
    """With a `story`, the headlines share enough to be reports of one event."""
    event = f"{headline(fields['story'])} " if "story" in fields else ""
    return [
        observation(event + headline(n), channel_id or f"CH-{n}", **fields)
        for n in range(start, start + count)
    ]


def routed(made, confidence=0.9, concepts=(), rank=0):
    routes = list(made.routes)
    routes[rank] = replace(routes[rank], confidence=confidence, title_concepts=concepts)
    return replace(made, routes=tuple(routes))


def window(observations, channels=(), days=1, **fields):
    ids = sorted({made.entry.channel_id for made in observations})
    seen = frozenset(NOW.date() - timedelta(days=back) for back in range(days))
    given = {
        "now": NOW,
        "domains": [Domain("D01", "AI"), Domain("D02", "Quantum")],
        "channels": {id: channel(id) for id in ids} | {made.id: made for made in channels},
        "observations": sorted(observations, key=lambda o: (o.entry.published, o.entry.entry_id)),
        "observed_days": dict.fromkeys(ids, seen),
        "answered": frozenset(ids),
        "listed_before": {},
    }
    given |= fields
    return Window(**{"sampled": given["answered"]} | given)


def configured(places=10):
    config = default_config()
    sampling = config.sampling.model_copy(update={"items_per_domain": places})
    return config.model_copy(update={"sampling": sampling})


def indexed(made, languages=("en",)):
    return StoryIndex(made, load_cues(), load_vocabulary(), languages)


def listed(observations, places=10, personas=PERSONAS, languages=("en",), **fields):
    index = indexed(window(observations, **fields), languages)
    return list_items(index, [], Panel(personas, ASSIGNMENT), configured(places), ROUND)
