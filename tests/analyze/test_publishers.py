from tcx.analyze.publishers import publishers_of
from tests.builders import channel, entry

CHANNELS = {
    "OWN": channel("OWN", url="https://feeds.relay.example/gazette"),
    "SISTER": channel("SISTER", publisher="Gazette Group"),
    "TWIN": channel("TWIN", publisher="gazette group"),
    "SEARCH": channel("SEARCH"),
    "FORUM": channel("FORUM"),
}


def count(*entries):
    return len(set(publishers_of(entries, CHANNELS)))


def test_a_copy_belongs_to_the_channel_whose_site_published_it():
    own = entry("Dam opens", "OWN", url="https://www.gazette.example/dam")
    assert count(own, entry("A dam is opened", "SEARCH", publisher="gazette.example")) == 1
    assert count(own, entry("A dam is opened", "SEARCH", publisher="herald.example")) == 2


def test_aggregators_count_by_what_they_pass_on():
    first = entry("Dam opens", "SEARCH", publisher="herald.example")
    assert count(first, entry("Look, a dam", "FORUM", publisher="herald.example")) == 1
    assert count(first, entry("Look, a dam", "SEARCH", publisher="post.example")) == 2


def test_sister_channels_and_their_copies_are_one():
    copy = entry("Dam opens", "SEARCH", publisher="twin.example")
    assert count(entry("a", "SISTER"), entry("b", "TWIN"), copy) == 1
    assert count(entry("a", "SISTER"), entry("b", "GONE")) == 2
