"""The sweep: the channels outside the sample are read too, but stay outside it."""

from collections import Counter
from datetime import timedelta

import httpx
import pytest

from tcx.app import reanalysis
from tcx.app.pipeline import make_rounds
from tcx.app.steps import analysing
from tcx.errors import NothingCollectedError
from tests.mini_web import DAY, MiniWeb

SMALL = """
sampling: {target_channels_per_round: [6, 6], min_geographic_cells: 2, rotation_share: 1,
           items_per_domain: 30}
"""


def run(web, day=DAY, sweep=True, **flags):
    config = web.config(f"{SMALL}collection: {{sweep: {sweep}}}")
    return web.run(config=config, as_of=day, seed=1, **flags)


def unswept(web):
    """The same night without the sweep, on another web and in another store."""
    return run(MiniWeb(web.folder), sweep=False, root=web.folder / "unswept")


def ids(visits):
    return {visit.id for visit in visits}


@pytest.fixture
def outside(web):
    """The sites that the first night's sample leaves out."""
    sample = ids(unswept(web).sampling.channels)
    return [site for site in web.sites if site.id not in sample]


def test_the_rest_is_read_once_and_the_sample_is_as_without_it(web):
    plain, swept = unswept(web), run(web)
    assert plain.sampling.swept == []
    differ = {"swept": True, "by_domain": {"__all__": {"entries_routed"}}}
    assert swept.sampling.model_dump(exclude=differ) == plain.sampling.model_dump(exclude=differ)
    assert swept.data.gates["G5"] == plain.data.gates["G5"]
    assert (swept.sampling.total_sampled, len(swept.sampling.swept)) == (6, 6)
    assert sorted(name for name, path, _ in web.requests if path == "/") == sorted(ids(web.sites))
    assert "12 of 12 channels answered" in (swept.path / "report.html").read_text("utf-8")


def test_a_swept_story_is_listed_only_with_two_publishers(web, outside):
    shared, own = "Widget maker Lumetra opens a plant in Tamsk", "Gadget firm Orbitel recalls dials"
    for site in outside[:2]:
        site.post(shared)
    for site in outside[2:4]:
        site.extra["publisher_group"] = "One Group"
        site.post(own)
    items = run(web).data.items
    assert [item.title for item in items if item.source_channel_id in ids(outside)] == [shared]


def test_being_swept_is_not_being_sampled(web):
    nights = [run(web, DAY + timedelta(days=n)).sampling for n in range(2)]
    assert len(ids(nights[1].channels) & ids(nights[0].swept)) >= 4
    rotated = [v for v in nights[1].channels if v.reason == "rotation: not sampled yet"]
    assert rotated
    assert ids(rotated) <= ids(nights[0].swept)


@pytest.mark.parametrize("keep_history", [True, False])
def test_a_swept_channel_that_fails_is_reported_and_rests(web, outside, keep_history):
    outside[0].status = 404
    name, first = outside[0].id, run(web)
    assert "1 of 12 channels failed." in first.data.warnings
    assert f"{name} | sweep |" in (first.path / "quality_report.md").read_text("utf-8")
    run(web, DAY + timedelta(days=1))
    if not keep_history:
        (web.root / "history.db").unlink()
    third = run(web, DAY + timedelta(days=2)).sampling
    assert "failed on 2 days in a row" in third.skipped[name]
    assert name not in ids(third.visits)


def test_analyze_rebuilds_the_same_window(web, outside, monkeypatch):
    windows, index_topics = [], analysing.index_topics

    def watching(window, *arguments):
        windows.append(window)
        return index_topics(window, *arguments)

    monkeypatch.setattr(analysing, "index_topics", watching)
    for site in outside[:2]:
        site.post("Widget maker Lumetra opens a plant in Tamsk")
    run(web)
    again = reanalysis.analyze_input(None, web.request(domains=None), web.world())
    first, second = windows
    assert first.answered == ids(web.sites) == first.observed_days.keys()
    assert first.sampled == first.answered - ids(outside)
    for name in ("answered", "sampled", "observed_days", "observations"):
        assert getattr(first, name) == getattr(second, name)
    assert again.data.gates["G4"].passed


def test_with_no_network_nothing_is_asked_twice(web):
    asked = []

    def unreachable(request):
        asked.append(request.url.host)
        raise httpx.ConnectError("no route")

    request = web.request(config=web.config(f"{SMALL}collection: {{max_retries_per_channel: 0}}"))
    with pytest.raises(NothingCollectedError, match="seems to be unreachable"):
        list(make_rounds("full", request, web.world(transport=httpx.MockTransport(unreachable))))
    assert set(asked) == {site.host for site in web.sites}
    assert len(set(Counter(asked).values())) == 1


def test_all_channels_leaves_nothing_to_sweep(web):
    sampling = run(web, all_channels=True).sampling
    assert (sampling.total_sampled, sampling.swept) == (12, [])


def test_news_outside_the_sample_alone_is_named_as_the_cause(web, outside):
    for site in web.sites:
        if site not in outside:
            site.posts.clear()
    with pytest.raises(NothingCollectedError, match="--all-channels") as raised:
        run(web)
    assert "outside the sample" in raised.value.problem
