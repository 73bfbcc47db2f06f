"""Make a whole round from headlines, and read what it stored."""

import csv
import gzip
import json
from contextlib import chdir
from datetime import timedelta
from pathlib import Path

from tests.mini_web import DAY, MiniWeb

CHANNELS = 8


def labelled(name):
    with Path(__file__).with_name(name).open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def make_round(folder, posts, embedder=None):
    """`posts` are (channel number, age in days, title). Returns the round's folder."""
    web = MiniWeb(folder, sites=CHANNELS)
    web.embedder = embedder
    for site in web.sites:
        site.posts.clear()
    for channel, age, title in posts:
        web.sites[channel % CHANNELS].post(title, DAY - timedelta(days=age))
    config = web.config("collection: {articles_per_channel: 0}")
    with chdir(folder):
        web.run(domains=None, config=config, all_channels=True)
    return web.root / "latest"


def entries_by_title(round_folder):
    with gzip.open(round_folder / "observed.jsonl.gz", "rt", encoding="utf-8") as lines:
        return {entry["title"]: entry for entry in map(json.loads, lines)}


def share(outcomes):
    outcomes = list(outcomes)
    return sum(outcomes) / len(outcomes) if outcomes else 0


def assert_floors(figures, floors):
    print({name: round(figure, 3) for name, figure in figures.items()})
    low = [
        f"{name} is {figures[name]:.3f}, under its floor of {floor}"
        for name, floor in floors.items()
        if figures[name] < floor
    ]
    assert not low, "\n".join(low)
