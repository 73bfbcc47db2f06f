"""Write channels as OPML 2.0. What OPML has no attribute for goes in a namespace of our own."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from xml.sax.saxutils import escape

from tcx.model.channels import Channel
from tcx.model.private_urls import without_credentials

_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def render_opml(channels: Iterable[Channel], found_feeds: Mapping[str, str]) -> str:
    """Return the channels as OPML 2.0, with what OPML has no attribute for in our own namespace.

    `found_feeds` gives, by channel id, the feed that was last read behind a home page.
    """
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<opml version="2.0" xmlns:tcx="urn:tcx:opml">',
        "  <head><title>tcx channels</title></head>",
        "  <body>",
    ]
    ordered = sorted(channels, key=lambda channel: (channel.shard, channel.id))
    for shard, members in groupby(ordered, lambda channel: channel.shard):
        lines.append(f"    <outline {_xml_attributes({'text': shard, 'title': shard})}>")
        lines += (
            f"      <outline {_xml_attributes(_outline_fields(c, found_feeds.get(c.id)))}/>"
            for c in members
        )
        lines.append("    </outline>")
    return "\n".join([*lines, "  </body>", "</opml>", ""])


def _outline_fields(channel: Channel, found_feed: str | None) -> dict[str, str | None]:
    url = without_credentials(channel.url)
    # Given a page instead of a feed, most readers look for the feed themselves.
    feed = without_credentials(found_feed or channel.feed_url or url)
    return {
        "type": "rss",
        "text": channel.name,
        "title": channel.name,
        "xmlUrl": feed,
        "htmlUrl": url if url != feed else None,
        "language": channel.language,
        "tcx:id": channel.id,
        "tcx:url": url,
        "tcx:feed_url": channel.feed_url and without_credentials(channel.feed_url),
        "tcx:shard": channel.shard,
        "tcx:axis": _json_object(channel.axis),
        "tcx:languages": ",".join(channel.languages),
        "tcx:domains": ",".join(channel.domains),
        "tcx:trust": None if channel.trust is None else f"{channel.trust * 10:.12g}",
        "tcx:publisher": channel.publisher,
        "tcx:alive": None if channel.alive else "false",
        "tcx:api": channel.api,
        "tcx:api_url": channel.api_url and without_credentials(channel.api_url),
        "tcx:selector": channel.selector,
        "tcx:timezone": channel.timezone,
        "tcx:headers_env": _json_object(channel.headers_env),
    }


def _json_object(pairs: Mapping[str, str]) -> str | None:
    return json.dumps(dict(pairs), ensure_ascii=False) if pairs else None


def _xml_attributes(attributes: Mapping[str, str | None]) -> str:
    return " ".join(
        f'{name}="{_xml_escaped(value)}"' for name, value in attributes.items() if value
    )


def _xml_escaped(value: str) -> str:
    return escape(_NOT_XML.sub(" ", value), {'"': "&quot;"})
