"""Go straight to the source that worked last time."""

from dataclasses import replace

from tcx.collect.answer import Answer
from tcx.collect.memory import Remembered
from tcx.collect.places import Place
from tcx.collect.sitemap_walk import SitemapWalk
from tcx.collect.sources import as_feed, as_listing, conditions
from tcx.collect.visit import Visit
from tcx.net.errors import NetError


async def revisit(visit: Visit, old: Remembered, *, conditional: bool) -> Answer | None:
    """`old.answer` itself on a 304, and None when it is time to look for another source."""
    last = old.answer
    validators = conditions(last) if conditional else {}
    channel = visit.channel
    given = last.method == "sitemap" and last.source_url in (channel.url, channel.feed_url)
    fetch = visit.page if last.method in ("listing", "sitemap") and not given else visit.feed
    try:
        response = await fetch(last.source_url, validators)
        if response.status == 304:
            return last
        if last.method == "listing":
            answer: Answer | None = await as_listing(visit, response)
        elif last.method == "sitemap":
            place = Place.whole_site(channel.url) if given else Place.of(channel.url, channel.url)
            walk = SitemapWalk(visit, place)
            answer = await walk.read(response) or await walk.from_articles()
        else:
            answer = await as_feed(visit, response, last.method)
    except NetError:
        return None  # The visit keeps the error, so discovery reports it without asking again.
    if answer is None or answer.feed_links != last.feed_links:
        return None
    dried_up = old.notes.was_live and not answer.is_live(visit.now, visit.settings.lookback_days)
    if dried_up or (last.entries and not answer.entries):
        return None
    return replace(answer, title=answer.title or last.title)
