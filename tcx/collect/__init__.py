"""Find where each channel publishes its news, and read it into entries.

    channel.py      the way in: `read_channels` makes one visit (visit.py) to each channel
    website.py      a site: reads last night's source again, or has discovery.py find one
    sources.py      the kinds of source that a site can have, and the reader of each
    apis/           a search service: queries it with the domains' terms
    feeds.py, sitemaps.py, listing_page.py, articles.py      the parsers
    identity.py     gives the entries that were found their lasting ids

To add a source kind:
    1. Write its parser, from a `Document` to `FoundEntry`s, in a module like feeds.py.
    2. Name it in `Method` (tcx/model/entries.py), and add its reader to `READERS` in sources.py.
    3. Try it in `Discovery._candidates` (discovery.py), or in the step there that suits it.

To add an API service:
    1. Copy apis/hackernews.py, and change its `params`, `parse` and `SERVICE`.
    2. Add it to `SERVICES` in apis/__init__.py. Its key is what a channel's `api` field names.
"""
