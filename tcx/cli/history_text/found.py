"""Search hits, and a term's series."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tcx.app.history.search import Found
from tcx.cli.history_text.streams import chart_lines, one_line
from tcx.cli.output import counted

if TYPE_CHECKING:
    from tcx.app.history.trend import Series

_SUMMARY_LENGTH = 160
_LISTED_DAYS = 7


def hit_lines(found: Found) -> Iterator[str]:
    if not found.hits:
        yield "No entry matches."
    for hit in found.hits:
        facts = [f"{hit.channel_name} ({hit.channel_id})", *hit.domain_ids, hit.round_id]
        if hit.date_source in ("first_seen", "backlog", "future"):
            facts.append("dated by its first sighting")
        summary = hit.summary[:_SUMMARY_LENGTH] + "..." * (len(hit.summary) > _SUMMARY_LENGTH)
        yield f"{hit.date}  {one_line(hit.title)}"
        for line in filter(None, (summary, ", ".join(facts), hit.url)):
            yield f"{'':12}{one_line(line)}"


def series_lines(series: "Series") -> Iterator[str]:
    yield (
        f"{one_line(series.term)}: {counted(series.stories, 'story', 'stories')}; "
        f"{series.observed_days:,} of {counted(len(series.days), 'day')} observed"
    )
    yield ""
    yield from chart_lines([(day.date, day.stories) for day in series.days])
    yield ""
    yield "  day         stories  channels  of those observed"
    for day in series.days[-_LISTED_DAYS:]:
        counts = f"{day.stories or 0:>7,}  {day.channels or 0:>8,}  {day.channels_observed:>17,}"
        yield f"  {day.date}  {counts if day.observed else 'not observed'}"
