from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tcx import defaults
from tcx.inputs.catalog import load_catalog
from tcx.inputs.files import read_data

DEFAULTS = Path(defaults.__file__).parent
CATALOG = load_catalog(["builtin"])
CHANNELS = list(CATALOG.channels.values())
DOMAINS = [f"D{number:02}" for number in range(1, 15)]
CELLS = {
    "temporal": "T-0 T-1Y T-5Y T-50Y T-100Y+",
    "geographic": "US_EU CN RU_EE IN_SEA JP_KR LATAM AF MENA",
    "format": "news paper patent oss std vc gov conf niche nature",
    "scale": "macro meso micro",
}


def test_it_loads_without_warnings_and_numbers_its_channels_in_sequence():
    assert len(CHANNELS) >= 150
    assert CATALOG.lock_eligible
    assert CATALOG.warnings == ()
    assert list(CATALOG.channels) == [f"BI-{n:04}" for n in range(1, len(CHANNELS) + 1)]


def test_the_index_counts_every_shard_file():
    index = read_data(DEFAULTS / "catalog" / "index.yaml")
    counts = {shard["format"]: shard["count"] for shard in index["shards"]}
    assert counts == Counter(channel.axis["format"] for channel in CHANNELS)
    assert set(counts) == {path.stem for path in (DEFAULTS / "catalog" / "channels").iterdir()}
    assert index["catalog"]["total_channels"] == len(CHANNELS)


@pytest.mark.parametrize("axis", CELLS)
def test_every_cell_has_four_channels_with_a_known_way_in(axis):
    assert {channel.axis[axis] for channel in CHANNELS} == set(CELLS[axis].split())
    readable = Counter(c.axis[axis] for c in CHANNELS if c.feed_url or c.api)
    assert min(readable[cell] for cell in CELLS[axis].split()) >= 4


def test_the_largest_sample_can_be_drawn_from_outside_the_biggest_region():
    assert sum(c.region != "US_EU" and c.feed_url is not None for c in CHANNELS) >= 48


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_domain_has_six_specialists_with_feeds(domain):
    specialists = [c for c in CHANNELS if domain in c.domains and c.feed_url]
    assert len({channel.publisher or channel.id for channel in specialists}) >= 6


@pytest.mark.parametrize("language", ["en", "zh", "ko", "ja", "es", "pt", "fr", "de", "ru", "ar"])
def test_every_main_language_has_five_channels_with_feeds(language):
    assert sum(c.language.split("-")[0] == language for c in CHANNELS if c.feed_url) >= 5


def test_tags_name_shipped_domains_or_industries():
    industries = [entry["id"] for entry in read_data(DEFAULTS / "industries.yaml")["industries"]]
    tags = {tag for channel in CHANNELS for tag in channel.domains}
    assert tags <= {*DOMAINS, *industries}
    assert tags >= {"shipping", "defence", "automotive", "telecoms", "mining"}


def test_each_api_has_one_untagged_channel():
    apis = [channel for channel in CHANNELS if channel.api]
    names = ["arxiv", "federal_register", "github", "hackernews", "openalex"]
    assert sorted(channel.api for channel in apis) == names
    assert not any(channel.domains or channel.feed_url for channel in apis)


def test_addresses_are_distinct_web_addresses():
    urls = [urlsplit(url) for c in CHANNELS for url in (c.url, c.feed_url) if url]
    assert all(url.scheme in ("http", "https") and "." in url.netloc for url in urls)
    places = Counter((u.netloc.removeprefix("www."), u.path.rstrip("/"), u.query) for u in urls)
    assert [place for place, count in places.items() if count > 1] == []


def test_names_are_distinct_and_every_channel_has_a_trust_level():
    assert len({channel.name for channel in CHANNELS}) == len(CHANNELS)
    assert all(channel.trust is not None for channel in CHANNELS)


def test_channels_on_one_host_share_a_publisher():
    publishers = {}
    for channel in CHANNELS:
        publisher = channel.publisher or channel.id
        assert publishers.setdefault(urlsplit(channel.url).netloc, publisher) == publisher
