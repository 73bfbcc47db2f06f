"""Tell an archive's standing links from news."""

import re

from tcx.model.catalog import Channel
from tcx.model.reading import ChannelMemory, Reading

_YEARS_DEEP = re.compile(r"(\d+)Y")
_ARCHIVE_YEARS = 5


def backlog_urls(
    channel: Channel, first: Reading, unrecorded: ChannelMemory | None
) -> frozenset[str]:
    """The links of a channel's first recorded answer that are not news unless they are dated.

    `unrecorded` is the answer given to a run that wrote no round. Without it, a catalog of undated
    pages alone would stay on its first visit for ever.
    """
    years = map(int, _YEARS_DEEP.findall(channel.axis.get("temporal", "")))
    if first.method not in ("listing", "sitemap") and max(years, default=0) < _ARCHIVE_YEARS:
        return frozenset()
    return frozenset(entry.url for entry in (unrecorded or first).entries)
