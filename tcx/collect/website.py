"""Read a web site: its remembered source or a newly found one, then a few of its articles."""

from dataclasses import replace

from tcx.collect.articles import add_details
from tcx.collect.discovery import Discovery
from tcx.collect.memory import Notes, Remembered, fingerprint
from tcx.collect.sitemaps import SitemapWalk
from tcx.collect.sources import Answer, as_feed, as_listing, conditions
from tcx.collect.url_hints import Place
from tcx.collect.visit import Visit
from tcx.model.entries import ChannelMemory, Reading
from tcx.net.failures import NetError

# Go straight to the source that worked last time.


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


async def read_site(visit: Visit, memory: ChannelMemory | None) -> Reading:
    mark = fingerprint(visit.channel, visit.settings)
    old = Remembered.recall(memory, mark)
    recent = old if old and old.is_recent(visit.now, visit.settings) else None
    answer = None
    if recent:
        visit.robots.texts.update(recent.notes.robots)
        if not recent.notes.provisional:
            answer = await revisit(visit, recent, conditional=True)
    provisional = False
    if answer is None:
        answer, provisional = await _discover(visit, old)
    unchanged = recent is not None and answer is recent.answer

    known_articles = recent.notes.articles if recent else {}
    entries, articles = await add_details(visit, answer.entries, known_articles)
    notes = Notes(
        fingerprint=mark,
        discovered_at=recent.notes.discovered_at if recent else visit.now,
        provisional=provisional,
        was_live=(
            recent.notes.was_live
            if recent and unchanged
            else answer.is_live(visit.now, visit.settings.lookback_days)
        ),
        title=answer.title,
        language=answer.language,
        feed_links=answer.feed_links,
        robots=visit.robots.texts,
        articles=articles,
    )
    fetched_at = recent.fetched_at if recent and unchanged else visit.now
    return Reading(
        visit.channel.id,
        entries,
        answer.method,
        answer.source_url,
        unchanged=unchanged,
        memory=Remembered(answer, fetched_at, notes).to_memory(),
        title=answer.title,
        language=answer.language,
    )


async def _discover(visit: Visit, old: Remembered | None) -> tuple[Answer, bool]:
    """The answer, and whether to look again on the next visit."""
    discovery = Discovery(visit)
    try:
        return await discovery.run(), discovery.provisional
    except NetError as error:
        # The page that led to the feed may be down while the feed is not.
        answer = await revisit(visit, old, conditional=False) if old else None
        if answer is None:
            raise
        visit.warnings.append(f"a source was skipped: {error}")
        return answer, False
