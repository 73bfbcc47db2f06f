"""Tell an archive's standing links from news."""

import re

from tcx.model.catalog import Channel
from tcx.model.reading import Reading

_YEARS_DEEP = re.compile(r"(\d+)Y")
_ARCHIVE_YEARS = 5


def may_be_backlog(channel: Channel, first: Reading) -> bool:
    """Whether a channel's first recorded answer has undated links that are not news."""
    years = map(int, _YEARS_DEEP.findall(channel.axis.get("temporal", "")))
    standing = first.method in ("listing", "sitemap") or max(years, default=0) >= _ARCHIVE_YEARS
    return standing and any(entry.published is None for entry in first.entries)
