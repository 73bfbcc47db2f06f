"""Fill in the summary and date of a few relevant entries from their own pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tcx.collect.memory import ArticleNote
from tcx.collect.pages.article import read_article
from tcx.collect.visit import Visit
from tcx.model.entries import FoundEntry
from tcx.net.errors import NetError

_DOWNLOADS = (".pdf", ".zip", ".mp3", ".mp4", ".doc", ".docx", ".xls", ".xlsx", ".hwp")


def choose(
    entries: Sequence[FoundEntry], relevance: Callable[[str], float], count: int
) -> list[str]:
    """Decided by the answer alone, so that an unchanged answer needs no new article."""
    lacking = (entry for entry in entries if not entry.summary or entry.published is None)
    ranked = sorted(
        (-score, -entry.published.timestamp() if entry.published else 0.0, entry.url)
        for entry in lacking
        if not entry.url.lower().endswith(_DOWNLOADS) and (score := relevance(entry.title)) > 0
    )
    return list(dict.fromkeys(url for *_, url in ranked))[:count]


def completed(entry: FoundEntry, note: ArticleNote) -> FoundEntry:
    """What the source itself said always stands."""
    entry = replace(entry, summary=entry.summary or note.summary)
    if entry.published is None and note.published is not None:
        return replace(entry, published=note.published, date_source="article")
    return entry


async def add_details(
    visit: Visit, entries: tuple[FoundEntry, ...], known: Mapping[str, ArticleNote]
) -> tuple[tuple[FoundEntry, ...], dict[str, ArticleNote]]:
    """The completed entries, and the notes that are worth keeping."""
    notes = {entry.url: known[entry.url] for entry in entries if entry.url in known}
    relevance, count = visit.context.relevance, visit.settings.articles_per_channel
    if relevance is None or not count:
        return entries, notes
    chosen = choose(entries, lambda title: relevance(visit.channel, title), count)
    for url in chosen:
        if url not in notes and visit.session.deadline.remaining > 0:
            notes[url] = await fetch_article(visit, url)
    used = {url: notes[url] for url in chosen if url in notes}
    return tuple(completed(e, used[e.url]) if e.url in used else e for e in entries), notes


async def fetch_article(visit: Visit, url: str) -> ArticleNote:
    try:
        details = await visit.parse(read_article, await visit.page(url, optional=True))
    except NetError:
        return ArticleNote()
    except Exception as error:  # One odd page must not cost the channel its entries.
        visit.warnings.append(f"an article could not be parsed ({type(error).__name__})")
        return ArticleNote()
    return ArticleNote(
        title=details.title or "", summary=details.summary or "", published=details.published
    )
