"""The files that span all rounds: the index, the signal history and the feed."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tcx.report.page.render import SiteLinks
from tcx.report.page.templating import render
from tcx.report.site.history import histories_of, joined_series
from tcx.report.site.summary import RoundSummary, signal_path

INDEX = "index.html"
FEED = "feed.xml"
SIGNAL_INDEX = "signals/index.html"

_FEED_ENTRIES = 50


def links_from(summary: RoundSummary, earlier: str | None, later: str | None) -> SiteLinks:
    """`earlier` and `later` are the ids of the neighbouring rounds."""
    return SiteLinks(
        earlier=earlier and f"{earlier}.html",
        later=later and f"{later}.html",
        signals={s.id: f"../{signal_path(summary.set_key, s.id)}" for s in summary.signals},
    )


def render_overviews(
    rounds: Sequence[RoundSummary], latest_id: str | None, feed_id: str, base_url: str
) -> Iterator[tuple[str, str]]:
    """Each file's path and text, a page before those that link to it. `rounds`: oldest first."""
    newest_first = rounds[::-1]
    latest = next((summary for summary in rounds if summary.id == latest_id), rounds[-1])
    several_sets = len({summary.set_key for summary in rounds} - {None}) > 1
    shared = {"latest": latest, "several_sets": several_sets, "signal_path": signal_path}
    histories = histories_of(rounds)
    for history in histories:
        for track in history.tracks:
            series = joined_series(track)
            yield track.path, render("site/signal.html.jinja", track=track, series=series, **shared)
    yield SIGNAL_INDEX, render("site/signals.html.jinja", histories=histories, **shared)
    by_month = groupby(newest_first, key=lambda summary: summary.day.replace(day=1))
    months = [(month, list(own)) for month, own in by_month]
    yield INDEX, render("site/index.html.jinja", rounds=rounds, months=months, **shared)
    entries = [(s, render("site/entry.html.jinja", round=s)) for s in newest_first[:_FEED_ENTRIES]]
    updated = max(summary.at for summary in rounds)
    feed = {"entries": entries, "id": feed_id, "base": base_url, "updated": updated}
    yield FEED, render("site/feed.xml.jinja", **feed, **shared)
