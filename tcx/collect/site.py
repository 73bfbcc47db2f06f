"""Read a web site: its remembered source or a newly found one, then a few of its articles."""

from tcx.collect.answer import Answer
from tcx.collect.articles import add_details
from tcx.collect.discovery import Discovery
from tcx.collect.memory import Notes, Remembered, fingerprint
from tcx.collect.revisit import revisit
from tcx.collect.visit import Visit
from tcx.model.reading import ChannelMemory, Reading
from tcx.net.errors import NetError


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
